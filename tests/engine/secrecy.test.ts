import { eventsFor, Game, legalMoves, seededNumbers, seededRandom, viewFor } from '@shared/engine'
import { movesOf } from '@shared/engine/context'
import { isRoleOpen } from '@shared/engine/identity'
import { RULE_BOOK } from '@shared/sets'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { playGame } from '../../scripts/games/play-game'
import { gameAt, playStep } from '../../scripts/scenario'
import { EVERY_TABLE } from '../support/tables'
import { twinOf } from '../support/twin'

const seen = (game, viewer) => JSON.stringify([viewFor(game, viewer), eventsFor(game.takeEvents(), viewer)])

/** Calls `check` before each move of random games, with a viewer and a seed that change from move to move. */
function atEveryMove(table, check) {
  const property = fc.property(fc.nat(), (seed) => {
    const random = seededNumbers(seed)
    function beforeMove(game, seat, move) {
      const viewer = [undefined, ...game.state.players.keys()][Math.floor(random() * (game.state.players.length + 1))]
      check({ game, seat, move, viewer, seed: Math.floor(random() * 2 ** 31) })
    }
    playGame({ ...table, seed, botFor: () => 'random', beforeMove })
  })
  fc.assert(property, { seed: table.players, numRuns: 2, endOnFailure: true })
}

test.each(EVERY_TABLE)('Secrets change no view, prompt or refusal: $players players with $sets', (table) => {
  let changed = 0
  atEveryMove(table, ({ game, viewer, seed }) => {
    const twin = twinOf(game, viewer, seed)
    if (JSON.stringify(twin.state.players) !== JSON.stringify(game.state.players)) changed++
    expect(seen(twin, viewer)).toBe(seen(game.clone(), viewer))
    if (viewer === undefined) return

    // The viewer tries the moves of whoever is asked, and names cards that others hold.
    const probes = game.state.players.flatMap(({ hand }, target) =>
      hand.slice(0, 1).flatMap((card) => [
        { verb: 'play', card },
        { verb: 'play', card: game.state.players[viewer].hand[0], target, take: card },
      ]),
    )
    const id = movesOf(game, viewer)
    for (const move of [...legalMoves(game.prompt(game.waiting[0])).slice(0, 3), ...probes]) {
      expect(twin.clone().apply(viewer, id, move)).toBe(game.clone().apply(viewer, id, move))
    }
  })
  expect(changed).toBeGreaterThan(50)
})

/** What a move lays open to the viewer by the rules, found from where the cards are and not from the events. */
function laidOpen(before, after, viewer, move) {
  const { state } = after
  const playerOf = (seat) => state.players[seat]?.controller ?? seat
  const isOwn = (seat) => playerOf(seat) === playerOf(viewer)
  const seesOffer = state.offerSeenBy === undefined || isOwn(state.offerSeenBy)
  const wasOpen = (seat) => before.state.players[seat].handIsOpen
  const hands = state.players.flatMap(({ hand, handIsOpen }, seat) =>
    handIsOpen || wasOpen(seat) || isOwn(seat) ? hand : [],
  )
  // A player who is told to play a card either does, or shows the hand that lacks it.
  const forced = before.question.kind === 'dorothy-rage' ? before.state.players[before.question.target].hand : []
  const zones = Object.values(viewFor(after, viewer).zones ?? {}).flatMap(({ cards }) => cards)
  const visible = [state.discard, seesOffer ? state.offer : [], hands, forced, zones]
  const cards = [...visible, ...state.players.map(({ inPlay }) => inPlay), [move.card], move.pay ?? []].flat()
  const publicly = after.records.flatMap(({ open }) =>
    ['show', 'checked', 'reveal', 'buy'].includes(open.why) ||
    open.to?.zone === 'discard' ||
    (open.why === 'offer' && seesOffer)
      ? (open.cards ?? [])
      : [],
  )
  const characters = [
    ...state.players.flatMap(({ character, borrowed, alsoBorrowed = [] }) => [character, borrowed, ...alsoBorrowed]),
    ...state.stack.flatMap(({ seat, character }) => (isOwn(seat) ? character : [])),
  ]
  const roles = [...state.players.keys()].filter((seat) => isRoleOpen(after, state.players[seat]))
  return { cards: [...cards, ...publicly, ...characters], roles, random: true, characters: state.turn.number > 0 }
}

test.each(EVERY_TABLE)('Secrets change no event, nor who is asked next: $players players with $sets', (table) => {
  let compared = 0
  atEveryMove(table, ({ game, seat, move, viewer, seed }) => {
    const { id } = game.prompt(seat)
    const after = game.clone()
    after.apply(seat, id, move)
    // A new shuffle of cards, characters or roles changes what is dealt, and the end of the game opens every role.
    if (
      after.state.winners ||
      after.records.some(
        ({ open }) =>
          open.type === 'shuffle' || (open.type === 'borrow' && open.also) || (open.type === 'role' && !open.open),
      )
    )
      return
    const twin = twinOf(game, viewer, seed, laidOpen(game, after, viewer, move))
    const twinMove =
      move.verb === 'character' && seat !== viewer && !game.question.characters
        ? legalMoves(twin.prompt(seat))[0]
        : move
    expect(twin.apply(seat, id, after.state.turn.number === 0 ? twinMove : move)).toBeUndefined()
    expect(seen(twin, viewer)).toBe(seen(after, viewer))
    compared++
  })
  expect(compared).toBeGreaterThan(50)
})

test('The deal of the roles tells a viewer nothing but their own and the open ones', () => {
  for (let seed = 0; seed < 20; seed++) {
    const game = Game.deal(RULE_BOOK, { players: 7, random: seededRandom(seed) })
    const records = game.takeEvents()
    const told = (viewer) => eventsFor(records, viewer).flatMap(({ seat, role }) => (role ? [seat] : []))
    const sheriff = game.state.players.findIndex(({ role }) => role === 'sheriff')
    expect(told(undefined)).toEqual([sheriff])
    expect(new Set(told(3))).toEqual(new Set([3, sheriff]))
  }
})

const FIVE = ['sheriff', 'deputy', 'outlaw', 'outlaw', 'renegade']

test('Nobody else learns the spare character that a player turns down', () => {
  const seenBy = (viewer, spare) => {
    const seats = FIVE.map((role) => ({ role }))
    const game = gameAt({
      seats,
      sets: ['base', 'high-noon'],
      event: 'new-identity',
      phase: 'start',
      nextCharacters: [spare],
    })
    const asked = seen(game, viewer)
    playStep(game, '0 pass')
    return asked + seen(game, viewer)
  }
  const isTold = (viewer) => seenBy(viewer, 'kit-carlson') !== seenBy(viewer, 'lucky-duke')
  expect([undefined, 0, 1].map(isTold)).toEqual([false, true, false])
})

test.each([
  ['Helena Zontero', { shows: ['helena-zontero'], deck: ['beer/6H', 'beer/7H', 'beer/8H'] }, '0 play stagecoach', []],
  ['Bone Orchard', { show: 'bone-orchard' }, '0 end', [1, 2, 4]],
])('%s tells each player their new role, and nobody else', (_, position, step, out) => {
  const seats = FIVE.map((role, seat) =>
    out.includes(seat) ? { role, dead: true } : { role, hand: seat ? [] : ['stagecoach'] },
  )
  const game = gameAt({ seats, sets: ['base', 'wild-west-show'], ...position })
  game.takeEvents()
  playStep(game, step)
  const records = game.takeEvents()
  const told = (viewer) =>
    eventsFor(records, viewer).flatMap((event) => (event.type === 'role' && event.role ? event.seat : []))
  const shown = viewFor(game, undefined).players.flatMap(({ role }, seat) => (role ? seat : []))
  expect([told(undefined), told(0), told(1), told(4), shown]).toEqual([[], [], [1], [4], [0]])
})
