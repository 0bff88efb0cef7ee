import { eventSchema } from '@shared/engine/public'
import { recapOf } from '@shared/evening'
import { LANGUAGES } from '@shared/protocol'
import * as v from 'valibot'
import { expect, test } from 'vitest'
import { speak } from '../../renderer/i18n'
import { SOUNDS } from '../../renderer/sound/sounds'
import { eventText, logLines, questionText } from '../../renderer/story'
import { layoutFor } from '../../renderer/table/stage/layout'
import { seatState } from '../../renderer/table/stage/seat-state'
import { placeZones } from '../../renderer/table/stage/zones'
import { EMPTY_SCENE, sceneAfter } from '../../renderer/table/staging/scene'
import { stagingOf } from '../../renderer/table/staging/staging'
import { EVENT_TYPES } from './event-types'
import { SET_EVENTS } from './set-events'

const nameOf = (seat) => ['Ada', 'Bo', 'Cy', 'Dot', 'Eli', 'Fay', 'Gil', 'Hugh'][seat]
const START = { type: 'start', seats: 8, deck: 80, mode: 'eight', sets: ['base'] }
const scene = [START, ...SET_EVENTS].reduce(sceneAfter, EMPTY_SCENE)

test('The sample is valid, and has every kind of event that the released sets do not', () => {
  const schema = eventSchema(8)
  expect(SET_EVENTS.filter((event) => !v.is(schema, event))).toEqual([])
  const known = new Set([...EVENT_TYPES, ...SET_EVENTS.map(({ type }) => type)])
  expect(known).toEqual(new Set(schema.options.map(({ entries }) => entries.type.literal)))
})

test('Each of a set’s events takes time on stage and has a sound, but for a zone’s count and who plays a seat or a turn', () => {
  const unseen = SET_EVENTS.filter((event) => {
    const { ms, sound } = stagingOf(event, { before: scene, after: scene })
    return !(ms > 0 && SOUNDS[sound])
  })
  expect(new Set(unseen.map(({ type }) => type))).toEqual(new Set(['zone', 'control', 'takeover']))
})

test.each(Object.keys(LANGUAGES))('In %s, each is a whole sentence for every reader', async (language) => {
  await speak(language)
  const texts = [undefined, 0, 1, 2, 5, 6].flatMap((me) => SET_EVENTS.map((event) => eventText(event, { nameOf, me })))
  expect(texts.filter((text) => /^$|^\s|log\.|[{}]|undefined|\s\s|\s$/.test(text))).toEqual([])
})

test('The log tells them of the right players, with no words from the set', async () => {
  await speak('en')
  expect(logLines(SET_EVENTS, { nameOf, me: 2 }).map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      'Now in force: Volcanic',
      'Ada gives up 2 × Nugget',
      'Eli buys Hideout',
      'Shop: Rag Time added',
      'Bo gives you BANG!',
      'Bo is attacked by Roulette',
      'Fay is dealt a role anew',
      'Fay now rides as Rose Doolan',
      'Gil rises as a ghost',
      'A new order of play, counter-clockwise',
    ]),
  )
})

test('A question of an unknown kind is worded and coloured by its shape', async () => {
  await speak('en')
  const asked = (question, waiting = [1]) => {
    const asking = { question: { kind: 'wager', source: 'poker', ...question }, waiting }
    return [questionText(asking, { nameOf }), seatState(1, scene, asking).tone]
  }
  expect(asked({ shape: 'option' })).toEqual(['Poker. Bo must choose', 'gold'])
  expect(asked({ shape: 'answer', by: 0 })).toEqual(['Ada attacks Bo with Poker. Bo may answer', 'target'])
  expect(asked({ shape: 'cards' }, [1, 2])).toEqual(['Poker. Waiting for Bo and Cy', 'gold'])
  expect(asked({ shape: 'answer', timed: true }, [1, 2])).toEqual(['Poker. Does anyone step in?', 'paper'])
})

test('Cards in force take the corners with their decks, open cards make a row, and the rest are piles', () => {
  expect(placeZones(scene)).toEqual({
    corners: [
      { id: 'event', inForce: 'volcanic/-', next: 'general-store/-', left: 9 },
      { id: 'show', inForce: 'can-can/-', left: 8 },
    ],
    row: { id: 'shop', cards: ['whisky/-', 'canteen/-', 'rag-time/-'] },
    piles: [{ id: 'stock', count: 20 }],
  })
  const zones = { ...scene.board.zones, shopDeck: { count: 21, cards: [] } }
  expect(placeZones({ ...scene, board: { ...scene.board, zones } }).piles).toEqual([{ id: 'stock', count: 20 }])
})

test('Players who change places change chairs', () => {
  const [before, after] = [undefined, scene.board.order].map(
    (order) => layoutFor({ ...scene.board, order }, 1080).seats,
  )
  expect(after.slice(0, 3)).toEqual([before[0], before[2], before[1]])
})

test('In the recap, a player who came back has not fallen', () => {
  const back = { type: 'presence', seat: 6, presence: 'alive', life: 2, source: 'dead-man' }
  const players = Array.from({ length: 8 }, (_, seat) => ({ id: `p${seat}`, name: '' }))
  const fallAfter = (...events) => recapOf({ players, watchers: [], guesses: [], events }).parts[6].fall?.seat
  expect([fallAfter(START, ...SET_EVENTS), fallAfter(START, ...SET_EVENTS, back)]).toEqual([6, undefined])
})
