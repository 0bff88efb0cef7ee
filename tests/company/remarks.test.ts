import { CAST, LINES_EACH, QUIET_EVENTS, regularNamed, Talk, TEMPERAMENTS, TOPICS } from '@shared/company'
import { LANGUAGES } from '@shared/protocol'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { recordedGame } from '../evening/games'
import { dodged, fall, presence, shot, told, wound } from '../evening/story'

function remarksIn(events, seed, talkers = [1, 2, 3, 4]) {
  const talk = new Talk(seed, (seat) => (talkers.includes(seat) ? CAST[seat - 1].temperament : undefined))
  return events.flatMap((event) => talk.hear(event) ?? [])
}

/** All that may be said of a story, whatever the dice. */
function possible(story, talkers = undefined) {
  const { events } = told(story)
  const remarks = Array.from({ length: 60 }, (_, seed) => remarksIn(events, seed, talkers)).flat()
  return [...new Set(remarks.map(({ seat, topic, about }) => [seat, topic, about].join(' ').trim()))].sort()
}

const aims = (by, target) => {
  const cards = { card: 'bang/AS', from: { zone: 'hand', seat: by }, to: { zone: 'discard' } }
  return [{ type: 'play', seat: by, target, ...cards }, shot(by, target)]
}
const theft = {
  type: 'cards',
  why: 'steal',
  by: 0,
  count: 1,
  from: { zone: 'hand', seat: 2 },
  to: { zone: 'hand', seat: 0 },
}

test.each([
  ['a wound', [wound(2, 3, 0)], ['2 grudge 0']],
  ['a wound from nobody', [wound(2, 3)], []],
  ['a person’s wound', [wound(0, 3, 2)], []],
  ['the last life', [wound(2, 1, 0)], ['2 plea']],
  ['a dodge', [{ ...dodged(3), by: 0 }], ['3 taunt 0']],
  ['a theft', [theft], ['2 robbed 0']],
  ['a bot’s fall', [{ ...fall(2), by: 3 }], ['2 lastWords']],
  ['a person’s fall', [{ ...fall(0), by: 3 }], ['3 gloat 0']],
  ['a shot at the Sheriff', aims(2, 0), ['1 accusation 2', '3 accusation 2', '4 accusation 2']],
  ['a shot at someone else', aims(2, 1), []],
  ['an attack on everyone', [shot(2, 0)], []],
])('What bots may say after %s', (_, story, said) => {
  expect(possible(story)).toEqual(said)
})

test('A ghost has its last words only once', () => {
  expect(remarksIn(told(fall(2), presence(2, 'ghost'), fall(2)).events, 1)).toHaveLength(1)
})

test('In real games bots talk now and then, never say a line twice, and seldom one of the game before', () => {
  const keyOf = ({ temperament, topic, line }) => `${temperament} ${topic} ${line}`
  const games = Array.from({ length: 12 }, (_, seed) => remarksIn(recordedGame({ seed }).events, seed))
  for (const remarks of games) {
    expect(new Set(remarks.map(keyOf)).size).toBe(remarks.length)
    const hasty = remarks.filter(({ at }, index) => at - (remarks[index - 1]?.at ?? -Infinity) < QUIET_EVENTS)
    expect(hasty.filter(({ topic }) => topic !== 'lastWords')).toEqual([])
  }
  const said = games.flat()
  const again = games.flatMap((remarks, game) =>
    remarks.filter((one) => games[game - 1]?.map(keyOf).includes(keyOf(one))),
  )
  expect(said.length / games.length).toSatisfy((each) => each > 5 && each < 20)
  expect(again.length / said.length).toBeLessThan(0.2)
  expect(new Set(said.map(({ topic }) => topic)).size).toBe(TOPICS.length)
})

test.each(Object.keys(LANGUAGES))('Every line is there in %s, differs from the rest, and names whom it must', (tag) => {
  const catalogue = JSON.parse(readFileSync(`renderer/i18n/${tag}/remark.json`, 'utf8'))
  const lines = TEMPERAMENTS.flatMap((who) =>
    TOPICS.flatMap((topic) => Array.from({ length: LINES_EACH }, (_, at) => [topic, catalogue[who][topic][at + 1]])),
  )
  expect(new Set(lines.map(([, line]) => line)).size).toBe(lines.length)
  const isMisnamed = ([topic, line]) => line.includes('{name}') === ['plea', 'lastWords'].includes(topic)
  expect(lines.filter(isMisnamed)).toEqual([])
})

test('A bot keeps its temperament when its name needs a number', () => {
  expect(['Clem', 'Clem 2', 'Mei'].map((name) => regularNamed(name)?.temperament)).toEqual([
    'joker',
    'joker',
    undefined,
  ])
})
