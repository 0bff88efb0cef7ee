import { CARD_MOVEMENTS, eventsFor, QUESTION_KINDS } from '@shared/engine'
import { LANGUAGES } from '@shared/protocol'
import { beforeEach, describe, expect, test } from 'vitest'
import { speak } from '../../renderer/i18n'
import { eventText, headline, logLines, questionText } from '../../renderer/story'
import { gameAt, playStep } from '../../scripts/scenario'
import { EVENT_TYPES } from './event-types'
import { GAMES } from './games'
import { SET_EVENTS } from './set-events'

const NAMES = ['Ada', 'Bo', 'Cy', 'Dot', 'Eli', 'Fay', 'Gil', 'Hugh']
const nameOf = (seat) => NAMES[seat]
/** A key, a slot or a missing value that has leaked into a sentence. */
const UNFINISHED = /^$|^\s|log\.|[{}|]|undefined|\s\s|\s$/

/** One of each shape that the games hold: the same fields, kinds and places. */
function oneOfEach(items) {
  const shapeOf = (item) =>
    JSON.stringify(item, (key, value) =>
      ['card', 'cards', 'uncovers', 'take', 'life', 'roles'].includes(key) ? value && true : value,
    )
  return [...new Map(items.map((item) => [shapeOf(item), item])).values()]
}

const events = oneOfEach(GAMES.flatMap(({ events, open }) => [...events, ...open]))
const askings = oneOfEach(
  GAMES.flatMap(({ moves }) => moves.map(({ view: { question, waiting } }) => ({ question, waiting }))),
).filter(({ question }) => question)

test('The recorded games and the set’s sample hold every kind of event, card movement and question', () => {
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(EVENT_TYPES))
  expect(new Set([...events, ...SET_EVENTS].flatMap(({ type, why }) => (type === 'cards' ? why : [])))).toEqual(
    new Set(CARD_MOVEMENTS),
  )
  expect(new Set(askings.map(({ question }) => question.kind))).toEqual(new Set(QUESTION_KINDS))
})

describe.each(Object.keys(LANGUAGES))('In %s', (language) => {
  beforeEach(() => speak(language))

  test('every event and question is a whole sentence, which never calls its reader by name', () => {
    for (const me of [undefined, 1]) {
      const texts = [
        ...events.map((event) => eventText(event, { nameOf, me })),
        ...askings.map((asking) => questionText(asking, { nameOf, me })),
      ]
      expect(texts.filter((text) => UNFINISHED.test(text))).toEqual([])
      expect(texts.some((text) => /\bBo\b/.test(text))).toBe(me === undefined)
    }
  })

  test('a name is told as it was typed', () => {
    const name = '<b>{x} @:a | $1'
    expect(eventText({ type: 'turn', seat: 0 }, { nameOf: () => name })).toContain(name)
  })
})

describe('In English', () => {
  beforeEach(() => speak('en'))

  function recordsAfter(step) {
    const seats = [{ role: 'sheriff', hand: ['panic'] }, { role: 'outlaw', hand: ['beer'] }, { role: 'outlaw' }]
    const game = gameAt({ seats: [...seats, { role: 'renegade' }] })
    game.takeEvents()
    playStep(game, step)
    return game.takeEvents()
  }

  test('a theft is told to each reader as far as they may know it, and marked for its victim', () => {
    const records = recordsAfter('0 play panic at 1 take hand')
    const lastLine = (me) => logLines(eventsFor(records, me), { nameOf, me }).at(-1)
    expect(lastLine(0)).toMatchObject({ text: 'You take Bo’s Beer' })
    expect(lastLine(1)).toMatchObject({ text: 'Ada takes your Beer', mine: true })
    expect(lastLine(2)).toMatchObject({ text: 'Ada takes a card from Bo', mine: false })
  })

  test('a secret role is not told even to its owner', () => {
    expect(eventText({ type: 'role', seat: 1, role: 'outlaw' }, { nameOf, me: 1 })).toBe('You are dealt a secret role')
  })

  test('a headline says who shoots and how many dodges are needed', () => {
    const asking = { question: { kind: 'shot', by: 0, needed: 2 }, waiting: [1] }
    expect(headline(asking, { nameOf })).toEqual({ what: 'Ada shoots Bo', call: 'Bo needs 2 dodges' })
    expect(headline(asking, { nameOf, me: 1 })).toEqual({
      what: 'Ada shoots you',
      call: 'Dodge 2 times or take the hit',
    })
  })

  test('an event from a newer version is left out of the log', () => {
    expect(logLines([{ type: 'sandstorm' }], { nameOf })).toEqual([])
  })
})
