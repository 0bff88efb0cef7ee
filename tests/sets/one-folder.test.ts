import { RULE_BOOK } from '@shared/sets'
import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { idsNamed } from './mentions'

/** Besides the registry and the scripts that record the release, whose games are test data. */
const MAY_NAME_ANY = /^shared\/sets\/index\.ts$|^scripts\/(transcripts|release-games)\//

/** Ids that are also the word for something else, and where. */
const PLAIN_WORDS: [ids: string[], files: RegExp, meaning: string][] = [
  [['duel', 'dodge'], /./, 'a kind of question, attack or answer'],
  [['jail'], /^shared\/(engine|protocol|scenario)\/|^renderer\/room\/(house|settings)\//, "one of the table's options"],
  [['barrel', 'dynamite'], /^shared\/evening\//, 'an award'],
  [['sombrero', 'horseshoe'], /^renderer\/art\/portrait\/|\/portraits\.ts$/, 'a hat or a moustache in a portrait'],
  [['aim'], /./, "a play's choice of target"],
  [['ghost'], /./, 'a player in play with no life, or the tone of a button'],
  [['saved'], /^electron\/|^shared\/launcher\.ts$|^renderer\/launcher\//, 'a game on disk'],
  [['escape'], /^renderer\/player\/keyboard\.ts$/, 'a key'],
  [['wanted'], /^renderer\/player\/seats\/ring\.ts$/, 'the room that is asked for'],
  [['lasso', 'ricochet'], /^renderer\/(sound|table\/(effects|staging)|player\/stage)\//, 'an effect or a sound'],
  [['rattlesnake'], /^renderer\/art\/role-badges\.ts$/, 'an icon'],
  [['showdown'], /^shared\/sets\/base\/first-game\.ts$/, 'a step of the guided game'],
]

/** A set whose name is also that of a card in an earlier set's folder. */
const NAMESAKES: Record<string, string> = { 'gold-rush': 'shared/sets/high-noon/' }

const SOURCES = ['electron', 'renderer', 'scripts', 'shared']
  .flatMap((top) => readdirSync(top, { recursive: true, encoding: 'utf8' }).map((file) => `${top}/${file}`))
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(ts|vue|mjs)$/.test(file) && !MAY_NAME_ANY.test(file))

const sets = RULE_BOOK.sets.map(({ id, cards, characters }, index) => ({
  id,
  ids: [id, ...[...cards, ...characters].map((each) => each.id)],
  // A later set, or a mode, builds on an earlier set: it reprints its cards, and has rules about them.
  folders: [...RULE_BOOK.sets.slice(index).map((set) => `shared/sets/${set.id}/`), 'shared/modes/'],
}))

test("No source outside a set's folder names the set, or one of its cards or characters", () => {
  const faults = SOURCES.flatMap((file) => {
    const ids = sets
      .filter(({ folders }) => !folders.some((folder) => file.startsWith(folder)))
      .flatMap((set) => set.ids)
      .filter((id) => !(id in NAMESAKES && file.startsWith(NAMESAKES[id])))
    const plainWords = PLAIN_WORDS.flatMap(([words, files]) => (files.test(file) ? words : []))
    return idsNamed(file, readFileSync(file, 'utf8'), ids, plainWords).map((id) => `${file} names ${id}`)
  })
  expect(faults).toEqual([])
})

test.each([
  ['a.ts', "if (kind === 'beer') drink()", 'beer'],
  ['a.ts', 'const SOUNDS = { beer: pour }', 'beer'],
  ['a.ts', 'play(SOUNDS.beer)', 'beer'],
  ['a.ts', 't(`card.beer.${text}`)', 'beer'],
  ['a.ts', '/^(gin|beer)$/.test(kind)', 'beer'],
  ['a.ts', "show('duel/8C')", 'duel'],
  ['a.ts', 'const isVeraCusterHere = true', 'vera-custer'],
  ['a.ts', 'import { VERA_CUSTER } from "./cast"', 'vera-custer'],
  ['a.vue', '<template><GameCard card="beer" /></template>', 'beer'],
  ['a.vue', `<template><p v-if="kind === 'beer'" /></template>`, 'beer'],
  ['a.ts', "ask('duel') // Vera Custer may borrow this.", undefined],
])('The search sees what %s names in: %s', (file, source, id) => {
  expect(idsNamed(file, source, ['beer', 'duel', 'vera-custer'], ['duel'])).toEqual(id ? [id] : [])
})
