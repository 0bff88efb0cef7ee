import { existsSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { allTexts } from '../../scripts/generate/catalogues'
import { LANGUAGES } from '../../shared/protocol/languages'

const glossaryOf = (language: string) => `renderer/i18n/${language}/glossary.md`

/** A glossary sets the words that it rejects in backticks, in a table's third column. */
const rejectedIn = (language: string): string[] =>
  readFileSync(glossaryOf(language), 'utf8')
    .split('\n')
    .flatMap((row) => row.split('|')[3]?.match(/(?<=`)[^`,]+(?=`)/g) ?? [])

test('Every language has a glossary', () => {
  expect(Object.keys(LANGUAGES).filter((language) => !existsSync(glossaryOf(language)))).toEqual([])
})

test.each(['it', 'zh-Hant', 'zh-Hans'])('No message in %s has a word that its glossary rejects', (language) => {
  const rejected = rejectedIn(language)
  const faults = Object.entries(allTexts(language)).flatMap(([key, text]) =>
    rejected.filter((word) => text.toLowerCase().includes(word)).map((word) => `${key}: ${word}`),
  )
  expect(rejected.length).toBeGreaterThan(5)
  expect(faults).toEqual([])
})

const MUST = /\b(must|deve|devi|debes?|doi[st]|musst?)\b|musí|muszáj|долж[ен]|必[須须]/i

test.each(Object.keys(LANGUAGES))('In %s, an answer that may be declined is not worded as a duty', (language) => {
  const answers = Object.entries(allTexts(language)).filter(([key]) =>
    /^log\.one\.must(Dodge|Answer|Respond|Heal)\.|^table\.tag\.(dodge|answer)$/.test(key),
  )
  expect(answers).toHaveLength(10)
  expect(answers.filter(([, text]) => MUST.test(text))).toEqual([])
})
