import { brokenInvariant, Game, knowledgeOf, RuleBook, seededRandom, viewFor } from '@shared/engine'
import { character, frameKind, shuffled, sparesOf, stock, tableCard } from '@shared/engine/kit'
import { blanksIn, unseenCards, worldOf } from '@shared/engine/knowledge-kit'
import { RULE_BOOK } from '@shared/sets'
import { expect, test } from 'vitest'
import { playGame } from '../../scripts/games/play-game'
import { EVERY_TABLE } from '../support/tables'
import { twinOf } from '../support/twin'
import { at, seated } from './position'

/** Calls `check` before every other move of a random game, each time with another viewer. */
function during(table, check) {
  let moves = 0
  function beforeMove(game) {
    if (moves++ % 2 === 0 && moves < 300) check(game, (moves >> 1) % game.state.players.length, moves)
  }
  playGame({ ...table, seed: table.players, botFor: () => 'random', beforeMove })
}

function anyWorld(game, viewer, seed) {
  const knowledge = knowledgeOf(game, viewer)
  const rest = shuffled(seededRandom(seed), unseenCards(game.rules, knowledge))
  const hands = knowledge.players.map(({ hand }) => rest.splice(0, blanksIn(hand)))
  const roles = game.state.players.map(({ role }) => role)
  return new Game(game.rules, worldOf(game.rules, knowledge, { roles, hands, rest, seed }))
}

test.each(EVERY_TABLE)('Secrets change nothing in a seat’s knowledge: $players players with $sets', (table) => {
  let changed = 0
  during(table, (game, viewer, seed) => {
    const twin = twinOf(game, viewer, seed)
    if (JSON.stringify(twin.state.players) !== JSON.stringify(game.state.players)) changed++
    expect(JSON.stringify(knowledgeOf(twin, viewer))).toBe(JSON.stringify(knowledgeOf(game, viewer)))
  })
  expect(changed).toBeGreaterThan(10)
})

test.each(EVERY_TABLE)(
  'A world is a sound game that looks the same to its seat: $players players with $sets',
  (table) => {
    during(table, (game, viewer, seed) => {
      const world = anyWorld(game, viewer, seed)
      expect(brokenInvariant(world)).toBeUndefined()
      expect(JSON.stringify(viewFor(world, viewer))).toBe(JSON.stringify(viewFor(game, viewer)))
    })
  },
)

test('Only the player who drew a card knows that they did, even once it is played', () => {
  const { game } = at({
    seats: seated('SODOR'),
    phase: 'start',
    deck: ['barrel/QS', 'missed/2S'],
    steps: ['0 play barrel'],
  })
  expect(knowledgeOf(game, 0).turn.draw.cards).toEqual(['barrel/QS', 'missed/2S'])
  expect(knowledgeOf(game, 1).turn.draw.cards).toEqual(['?', '?'])
})

test('A set’s own frames, memories and zones give nothing away, whatever their fields are called', () => {
  const ask = {
    question: () => ({ kind: 'peek', shape: 'option' }),
    actions: (_, { who }) => [{ verb: 'choose', character: who }],
  }
  const peek = frameKind('peek', {}, { ask })
  const omen = tableCard({ id: 'omen', colour: 'event', purpose: 'gear', copies: 3 })
  const seer = character({ id: 'seer', life: 4, frames: [peek] })
  const rules = new RuleBook([
    RULE_BOOK.sets[0],
    { id: 'fate', cards: [omen], characters: [seer], zones: [{ id: 'omens', seen: 'top' }] },
  ])
  const game = Game.deal(rules, {
    players: 4,
    sets: ['fate'],
    options: { characters: 'random' },
    random: seededRandom(1),
  })
  const { state } = game
  const [spare] = sparesOf(game)
  const [held] = state.players[0].hand
  stock(game, 'omens', ['omen/-', 'omen/-/2', 'omen/-/3'])
  state.memory = { note: [state.deck[0]] }
  game.run([peek({ seat: 0, who: spare, deep: { down: [held, state.deck[1], 'omen/-/2'] } })])

  const told = (viewer) =>
    [spare, held, ...state.deck, 'omen/-', 'omen/-/2', 'omen/-/3'].filter((word) =>
      JSON.stringify(knowledgeOf(game, viewer)).includes(`"${word}"`),
    )
  expect(told(0)).toEqual([spare, held, 'omen/-/3'])
  expect(told(1)).toEqual(['omen/-/3'])
  expect(Object.keys(knowledgeOf(game, 1))).not.toContain('random')
  expect(JSON.stringify(anyWorld(game, 1, 1).state).match(/"\?.*?"/g)).toBeNull()
})
