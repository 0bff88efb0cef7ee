import { hintFor } from '@shared/bots'
import { COUNTED_HINTS, eventsFor, knowledgeOf, PLAIN_HINTS, SEAT_HINTS, viewFor } from '@shared/engine'
import { LANGUAGES } from '@shared/protocol/languages'
import { expect, test } from 'vitest'
import { hintText } from '../../renderer/story/hint-text'
import { playGame } from '../../scripts/games/play-game'
import { speak } from '../i18n/speak'
import { EVERY_TABLE } from '../support/tables'

const nameOf = (seat) => ['Mei', 'Tom'][seat]

test('Every hint is a legal move, and its reason is about the player it aims at', () => {
  const codes = new Set()
  for (const [seed, table] of EVERY_TABLE.entries()) {
    const history = []
    let moves = 0
    playGame({
      ...table,
      seed,
      // People do not follow the advice, so hints are asked for in positions that `hard` would never reach.
      botFor: (_, botSeed) => (botSeed % 3 === 0 ? 'random' : 'easy'),
      afterMove: (_, records) => history.push(...records),
      beforeMove(game, seat) {
        if (moves++ % 5 > 0) return
        const { move, reason } = hintFor(viewFor(game, seat), eventsFor(history, seat), knowledgeOf(game, seat))
        expect(game.clone().apply(seat, game.prompt(seat).id, move)).toBeUndefined()
        if ('seat' in reason) expect(reason.seat).toBe(move.target)
        if ('seat' in reason) expect(reason.seat).not.toBe(seat)
        codes.add(reason.code)
      },
    })
  }
  expect(codes.size).toBeGreaterThan(25)
})

test.each(Object.keys(LANGUAGES))('Every reason has a sentence of its own in %s', async (language) => {
  await speak(language)
  const plain = PLAIN_HINTS.map((code) => hintText({ code }, nameOf))
  const named = [
    ...SEAT_HINTS.map((code) => hintText({ code, seat: 1 }, nameOf)),
    ...COUNTED_HINTS.flatMap((code) => [1, 2, 3].map((count) => hintText({ code, seat: 1, count }, nameOf))),
  ]
  const all = [...plain, ...named]
  expect(new Set(all).size).toBe(all.length)
  expect(all.filter((text) => /hint\.|[{}]/.test(text))).toEqual([])
  expect(named.filter((text) => !text.includes('Tom'))).toEqual([])
})

test('A reason counts in words, and leaves a name as it was typed', async () => {
  await speak('en')
  expect(hintText({ code: 'shot-sheriff', seat: 1, count: 2 }, nameOf)).toBe('Tom has shot at the Sheriff twice')
  expect(hintText({ code: 'crossed-you', seat: 0, count: 5 }, () => '{a} | @:b')).toBe(
    '{a} | @:b has gone after you 5 times',
  )
})
