import { RULE_BOOK } from '@shared/sets'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { SET_FOLDERS } from '../../scripts/generate/set-folders'
import { failureOf, readScenarios } from '../../scripts/scenario'

const files = SET_FOLDERS.flatMap((set) => readdirSync(`${set}/scenarios`).map((name) => `${set}/scenarios/${name}`))

describe.each(files)('%s', (file) => {
  test.each(readScenarios(file))('$name', ({ written }) => expect(failureOf(written)).toBeUndefined())
})

const characters = RULE_BOOK.sets.flatMap((set) => set.characters.map(({ id }) => id))
const wordsIn = (...paths) => new Set(paths.flatMap((path) => readFileSync(path, 'utf8').split(/[^a-z-]+/)))

test('Every card and character is in a scenario', () => {
  const words = wordsIn(...files.filter((file) => !file.includes('vera-custer')))
  const ids = [...RULE_BOOK.cards.map(({ id }) => id), ...characters]
  expect(ids.filter((id) => !words.has(id))).toEqual(['vera-custer'])
})

test('Vera Custer borrows every ability in a scenario', () => {
  const words = wordsIn('shared/sets/dodge-city/scenarios/vera-custer.yaml')
  expect(characters.filter((id) => !words.has(id))).toEqual([])
})
