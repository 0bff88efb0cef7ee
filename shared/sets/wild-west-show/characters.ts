import {
  cardsAt,
  cardsInHand,
  character,
  check,
  DISCARD,
  draw,
  emit,
  field,
  frameKind,
  given,
  handOf,
  hasHand,
  isOfKind,
  moveCards,
  opponentsOf,
  playerAt,
  seize,
  showAbility,
} from '../../engine/kit'
import { missed } from '../base/brown-cards'

export const bigSpencer = character({
  id: 'big-spencer',
  life: 9,
  queries: { startingHand: () => 5 },
  filters: {
    bans: ({ game, card, kinds, moment }) =>
      moment.name === 'dodge' &&
      card !== undefined &&
      kinds.includes(missed.id) &&
      isOfKind(game.rules.card(card), missed.id),
  },
})

const handOver = frameKind(
  'hand-over',
  { card: field.id, to: field.seat },
  {
    resolve: (game, { seat, card, to }) => moveCards(game, [card], { why: 'give', from: handOf(seat), to: handOf(to) }),
  },
)

export const flintWestwood = character({
  id: 'flint-westwood',
  life: 4,
  frames: [handOver],
  use: {
    perTurn: 1,
    purpose: 'take',
    pay: { count: 1, movedByEffect: true },
    aim: {
      ignoresImmunity: true,
      blocked: ({ game }, target) => (hasHand(game, target) ? undefined : { code: 'no-cards' }),
    },
    effect: ({ game, player: seat, target, pay }) => [
      ...cardsInHand(game, target)
        .slice(0, 2)
        .map(() => seize({ seat, target, take: 'hand', why: 'steal' })),
      handOver({ seat, card: given(pay[0]), to: target }),
    ],
  },
})

export const garyLooter = character({
  id: 'gary-looter',
  life: 5,
  watches: {
    discarded({ game, owner, seat, card, to }) {
      if (seat === owner || cardsAt(game, to).at(-1) !== card) return
      showAbility(game, owner, 'gary-looter', seat)
      moveCards(game, [card], { why: 'draw', from: to, to: handOf(owner) })
    },
  },
})

const JOHNS_LIMIT = 6

export const johnPain = character({
  id: 'john-pain',
  life: 4,
  watches: {
    checked({ game, owner, cards }) {
      for (const card of cards) {
        const hasRoom = !playerAt(game, owner).dead && cardsInHand(game, owner).length < JOHNS_LIMIT
        if (!hasRoom || !game.state.discard.includes(card)) continue
        showAbility(game, owner, 'john-pain')
        moveCards(game, [card], { why: 'draw', from: DISCARD, to: handOf(owner) })
      }
    },
  },
})

const pullThrough = frameKind(
  'pull-through',
  {},
  {
    resolve(game, { seat }) {
      const player = playerAt(game, seat)
      emit(game, { type: 'heal', seat, amount: 1 - player.life, life: 1, source: 'teren-kill' })
      player.life = 1
      return [draw({ seat, count: 1 })]
    },
  },
)

export const terenKill = character({
  id: 'teren-kill',
  life: 3,
  frames: [pullThrough],
  triggers: {
    lastChance: ({ seat }) => [
      check({
        seat,
        source: 'teren-kill',
        pattern: { suit: 'S' },
        feared: true,
        onMatch: [],
        otherwise: [pullThrough({ seat })],
      }),
    ],
  },
})

const payTribute = frameKind(
  'youl-grinner',
  { to: field.seat },
  {
    ask: {
      question: (game, { seat, to }) =>
        cardsInHand(game, seat).length > 1
          ? { kind: 'youl-grinner', shape: 'cards', source: 'youl-grinner', target: to }
          : undefined,
      actions: (game, { seat }) => cardsInHand(game, seat).map((card) => ({ verb: 'give', card })),
      answer: (_, { seat, to }, { card }) => [handOver({ seat, card: given(card), to })],
    },
    resolve: (game, { seat, to }) => cardsInHand(game, seat).map((card) => handOver({ seat, card, to })),
  },
)

export const youlGrinner = character({
  id: 'youl-grinner',
  life: 4,
  frames: [payTribute, handOver],
  triggers: {
    beforeDraw: ({ game, owner }) =>
      opponentsOf(game, owner)
        .filter((seat) => cardsInHand(game, seat).length > cardsInHand(game, owner).length)
        .map((seat) => payTribute({ seat, to: owner })),
  },
})
