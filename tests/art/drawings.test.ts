import ARTISTS from '@generated/artists'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { cardArt } from '../../renderer/art/card-art'
import { marksOf } from '../../renderer/art/drawing'
import { portraitOf, townsfolkPortrait } from '../../renderer/art/portrait/portrait'
import { artOf } from '../../renderer/art/set-art'
import { loadEverySet } from '../../renderer/load-sets'
import { minifyPath } from '../../scripts/generate/minify-path'
import { CAST as BOTS, FACES } from '../../shared/company'
import { RULE_BOOK } from '../../shared/sets'
import { CARDS, CHARACTERS } from '../../shared/sets/facts'

await loadEverySet()

const KINDS = [...Object.keys(CARDS), 'from-the-future']
const CAST = [...Object.keys(CHARACTERS), 'from-the-future']
const distinct = (items) => new Set(items.map((item) => JSON.stringify(item))).size

test('Every card has an icon of its own, and so has an unknown one', () => {
  expect(distinct(KINDS.map((kind) => cardArt(kind).icon))).toBe(KINDS.length)
  expect(KINDS.filter((kind) => marksOf(cardArt(kind).figure).length === 0)).toEqual([])
})

test('Every character has a portrait of its own, and so has an unknown one', () => {
  expect(distinct(CAST.map((id) => portraitOf(id)))).toBe(CAST.length)
})

test("Each set's art is for its own cards, characters and counters, and for all of them", () => {
  for (const { id, cards, characters, counters = [] } of RULE_BOOK.sets) {
    const art = artOf(id)
    const drawn = [art.cards, art.portraits, art.counters].flatMap((drawings) => Object.keys(drawings ?? {}))
    expect(drawn.sort(), id).toEqual([...[...cards, ...characters].map((each) => each.id), ...counters].sort())
  }
})

test('Every mark of every drawing is a path with a fill', () => {
  const marks = marksOf([KINDS.map((kind) => cardArt(kind).figure), CAST.map((id) => portraitOf(id))])
  expect(marks.filter(({ d, fill }) => !fill || !/^m[mlhvcsqtaz\d\s.,-]+$/i.test(d))).toEqual([])
})

test('Every guest’s and bot’s face is drawn, and is nobody else’s', () => {
  const faces = [...FACES, ...BOTS.map(({ face }) => face)].map(townsfolkPortrait)
  expect(distinct([...faces, ...CAST.map((id) => portraitOf(id))])).toBe(faces.length + CAST.length)
})

test('The credits name the artist of every bundled icon', () => {
  const credits = readFileSync('resources/CREDITS.md', 'utf8').replace(/\s+/g, ' ')
  expect(ARTISTS).toContain('Caro Asercion')
  expect(ARTISTS.filter((artist) => !credits.includes(artist))).toEqual([])
})

test('Minifying a path does not let rounding errors add up', () => {
  expect(minifyPath('M10.2 10l.4 0 .4 0 .4 0 .4 0H5.1zm1 1v2')).toBe('m10 10l1 0 0 0 0 0 1 0h-7zm1 1v2')
})
