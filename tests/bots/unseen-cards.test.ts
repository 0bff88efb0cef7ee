import { ADVISER } from '@shared/bots/levels'
import { Memory } from '@shared/bots/memory/memory'
import { DEPUTY, OUTLAW } from '@shared/bots/roles'
import { Thinker } from '@shared/bots/thinker'
import { eventsFor, Game, isLegal, knowledgeOf, RuleBook, seededRandom, viewFor } from '@shared/engine'
import { beginTurn } from '@shared/engine/frames/turn'
import { setFullLife } from '@shared/engine/identity'
import { blueCard, brownCard, damage, DECK, draw, frameKind, handOf, heal, moveCards } from '@shared/engine/kit'
import { announceRoles, seatedState } from '@shared/engine/set-up'
import { RULE_BOOK } from '@shared/sets'
import { expect, test } from 'vitest'
import { inWords, seated } from './position'

// No tuning has met these cards, and some of their purposes mislead.

const brown = (id, purpose, play, frames?) => brownCard({ id, purpose, faces: ['2S'], play, frames })

const wish = frameKind(
  'wish',
  {},
  {
    ask: {
      question: () => ({ kind: 'wish', shape: 'option' }),
      actions: () => ['pain', 'riches', 'nothing'].map((option) => ({ verb: 'choose', option })),
      answer: (_, { seat }, { option }) =>
        ({ pain: [damage({ seat, amount: 1, source: 'lamp' })], riches: [draw({ seat, count: 3 })] })[option],
    },
  },
)

const CARDS = [
  brown('cannon', 'attack', {
    aim: {},
    effect: ({ player, target, source }) => [damage({ seat: target, amount: 2, source, by: player })],
  }),
  brown('false-gun', 'attack', {
    aim: {},
    effect: ({ target, source }) => [heal({ seat: target, amount: 2, source })],
  }),
  brown('hemlock', 'heal', { effect: ({ player, source }) => [damage({ seat: player, amount: 1, source })] }),
  brown('lamp', 'draw', { effect: ({ player }) => [wish({ seat: player })] }, [wish]),
  brown('tumbleweed', 'draw', {}),
  blueCard({ id: 'stilts', purpose: 'gear', faces: ['2S'], queries: { reach: (reach) => reach + 2 } }),
  blueCard({ id: 'shackles', purpose: 'gear', faces: ['2S'], queries: { cardsToDraw: () => 0 } }),
]
const RULES = new RuleBook([RULE_BOOK.sets[0], { id: 'novelties', cards: CARDS, characters: [] }])

/** A turn of `hard` in a seat that holds these cards. The Sheriff, in seat 0, has lost two life points. */
function turnWith(letters, seat, kinds) {
  const roles = seated(letters).map(({ role }) => role)
  const game = new Game(
    RULES,
    seatedState(RULES, RULES.mode('classic'), roles, { sets: ['novelties'], random: seededRandom(1) }),
  )
  announceRoles(game)
  roles.forEach((_, each) => setFullLife(game, each, 4))
  game.state.players[0].life = 3
  const cards = kinds.map((kind) => game.state.deck.find((card) => card.startsWith(`${kind}/`)))
  moveCards(game, cards, { why: 'deal', from: DECK, to: handOf(seat) })
  game.run(beginTurn(game, seat, 'play'))

  const moves = []
  while (game.waiting[0] === seat && moves.length < 2) {
    const bot = new Thinker(RULES, ADVISER, 1)
    bot.observe(eventsFor(game.records, seat))
    const move = bot.decide(viewFor(game, seat), () => knowledgeOf(game, seat))
    expect(isLegal(game.prompt(seat), move)).toBe(true)
    if (move.verb === 'end') break
    moves.push(move.option ?? inWords(move))
    game.apply(seat, game.prompt(seat).id, move)
  }
  const memory = new Memory(RULES, ADVISER.tuning.clues)
  for (const event of eventsFor(game.records, undefined)) memory.note(event)
  return { moves, looks: memory.odds[seat] }
}

test('A new weapon is turned on an enemy, and the table draws its conclusion', () => {
  const { moves, looks } = turnWith('SDORO', 2, ['cannon'])
  expect(moves).toEqual(['cannon at 0'])
  expect(looks[OUTLAW]).toBeGreaterThan(0.8)
})

test('A card that calls itself an attack and heals goes to a friend, and is seen as help', () => {
  const { moves, looks } = turnWith('SDORO', 1, ['false-gun'])
  expect(moves).toEqual(['false-gun at 0'])
  expect(looks[DEPUTY]).toBeGreaterThan(0.25)
  expect(turnWith('SDORO', 2, ['false-gun']).moves).toEqual([])
})

test.each(['hemlock', 'tumbleweed', 'shackles'])(
  'A card that only harms or does nothing stays in the hand: %s',
  (kind) => {
    expect(turnWith('SDORO', 0, [kind]).moves).toEqual([])
  },
)

test('New gear is laid for the shot that it makes possible', () => {
  expect(turnWith('SDORO', 2, ['bang', 'stilts']).moves).toEqual(['stilts', 'bang at 0'])
})

test('A card that asks a new question is played for its best option, which is then chosen', () => {
  expect(turnWith('SDORO', 1, ['lamp']).moves).toEqual(['lamp', 'riches'])
})
