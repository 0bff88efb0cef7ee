import { create } from 'fontkit'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { allTexts } from '../../scripts/generate/catalogues'
import { generateFonts } from '../../scripts/generate/index.mjs'
import { TYPEFACES } from '../../scripts/generate/typefaces'
import { LANGUAGES } from '../../shared/protocol/languages'

const folder = generateFonts()['@generated-fonts']
const faces = readFileSync(join(folder, 'faces.css'), 'utf8')

const lettersOf = (family: string) =>
  new Set(
    [...faces.matchAll(/font-family: '(.+?)'[^}]+?url\('(.+?)'\)/g)]
      .filter(([, name]) => name === family)
      .flatMap(([, , file]) => create(readFileSync(join(folder, file))).characterSet)
      .map((code) => String.fromCodePoint(code)),
  )

test.each(Object.values(TYPEFACES))('$family has every Latin and Cyrillic letter of every language', ({ family }) => {
  const text = Object.keys(LANGUAGES)
    .flatMap((language) => Object.values(allTexts(language)))
    .join('')
  const used = new Set((text + text.toUpperCase()).match(/[\p{Script=Latin}\p{Script=Cyrillic}]/gu))
  const letters = lettersOf(family)
  expect([...used].filter((letter) => !letters.has(letter))).toEqual([])
})
