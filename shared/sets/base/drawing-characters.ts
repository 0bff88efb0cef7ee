import * as v from 'valibot'
import {
  changed,
  character,
  countAsDrawn,
  DECK,
  DISCARD,
  drawDue,
  drawingOf,
  drawOn,
  drawsFromDiscard,
  field,
  frameKind,
  fullAction,
  given,
  handOf,
  hasAbility,
  hasHand,
  isRed,
  moveCards,
  OFFER,
  opponentsOf,
  seize,
  sharesHand,
  showAbility,
  showCard,
  takeFromPiles,
  type Action,
  type Character,
  type GameContext,
  type Seat,
  type Target,
} from '../../engine/kit'

// The characters who shape the draw phase. Their priorities let one player have two of them.

export const blackJack = character({
  id: 'black-jack',
  life: 4,
  priority: 1,
  triggers: {
    drawing({ game, owner }) {
      const { due, cards } = drawingOf(game)
      if (due + cards.length < 2) return
      if (cards.length === 0) drawDue(game, owner, 1)
      showAbility(game, owner, 'black-jack')
      const kept = cards[1]
      if (kept) showCard(game, owner, kept)
      const second = kept ?? drawDue(game, owner, 1, 'show')[0]
      if (second && isRed(game, second)) countAsDrawn(game, [], -1)
    },
  },
})

const otherHands = (game: GameContext, seat: Seat): Seat[] =>
  opponentsOf(game, seat).filter((other) => !sharesHand(game, other, seat))

const canDrawFromHand = (game: GameContext, seat: Seat): boolean =>
  hasAbility(game, seat, jesseJones) && otherHands(game, seat).some((other) => hasHand(game, other))

const canDrawFromDiscard = (game: GameContext, seat: Seat): boolean =>
  hasAbility(game, seat, pedroRamirez) && game.state.discard.length > 0 && !drawsFromDiscard(game, seat)

function fromAHand(game: GameContext, own: Seat): Action {
  const targets = otherHands(game, own).map((seat): Target =>
    hasHand(game, seat) ? { seat } : { seat, blocked: { code: 'no-cards' } },
  )
  return { verb: 'draw', targets }
}

/** Asks where the first card comes from. A player with both abilities is asked once, about both. */
const firstCard = (type: string, source: string) =>
  frameKind(
    type,
    {},
    {
      ask: {
        question: (game, { seat }) =>
          canDrawFromHand(game, seat) || canDrawFromDiscard(game, seat)
            ? { kind: 'draw', shape: 'seats', source }
            : undefined,
        actions(game, { seat }) {
          const actions: Action[] = [{ verb: 'draw', pile: 'deck' }]
          if (canDrawFromDiscard(game, seat)) actions.push({ verb: 'draw', pile: 'discard' })
          if (canDrawFromHand(game, seat)) actions.push(fromAHand(game, seat))
          return actions.map(fullAction)
        },
        answer(game, { seat }, { pile, target }) {
          if (target !== undefined) {
            showAbility(game, seat, jesseJones.id, target)
            countAsDrawn(game, [], 1)
            return [
              seize({ seat, target, take: 'hand', why: 'steal', source: jesseJones.id, drawn: true }),
              drawOn({ seat }),
            ]
          }
          if (pile === 'discard') {
            const cards = game.state.discard.slice(-1)
            showAbility(game, seat, pedroRamirez.id)
            moveCards(game, cards, { why: 'draw', from: DISCARD, to: handOf(seat) })
            countAsDrawn(game, cards)
          }
          return [drawOn({ seat })]
        },
      },
      resolve: (_, { seat }) => [drawOn({ seat })],
    },
  )

const drawFromHand = firstCard('draw-from-hand', 'jesse-jones')
const drawFromDiscard = firstCard('draw-from-discard', 'pedro-ramirez')

export const jesseJones: Character = character({
  id: 'jesse-jones',
  life: 4,
  priority: -1,
  frames: [drawFromHand],
  triggers: { drawing: ({ owner }) => [drawFromHand({ seat: owner })] },
})

export const pedroRamirez: Character = character({
  id: 'pedro-ramirez',
  life: 4,
  priority: -1,
  frames: [drawFromDiscard],
  triggers: {
    drawing: ({ game, owner }) => (hasAbility(game, owner, jesseJones) ? [] : [drawFromDiscard({ seat: owner })]),
  },
})

const CARDS_SEEN = 3

/** The first `fromDiscard` cards on offer came from that pile. A card already put back lay under the first `above`. */
const returnOne = frameKind(
  'return-one',
  { fromDiscard: v.optional(field.count), above: v.optional(field.count) },
  {
    ask: {
      question: (game) =>
        game.state.offer.length > drawingOf(game).due
          ? { kind: 'return', shape: 'cards', source: 'kit-carlson' }
          : undefined,
      actions: ({ state }) => state.offer.map((card) => fullAction({ verb: 'return', card })),
      answer(game, frame, { card }) {
        const { deck, offer } = game.state
        const { fromDiscard = 0, above } = frame
        const at = offer.indexOf(given(card))
        const toDeck = at >= fromDiscard
        moveCards(game, [given(card)], { why: 'return', from: OFFER, to: toDeck ? DECK : DISCARD })
        if (!toDeck) return [changed(frame, { fromDiscard: fromDiscard - 1 })]
        // Two cards go back in their old order.
        if (above !== undefined && at >= above) deck.push(...deck.splice(-2).reverse())
        return [changed(frame, { above: at })]
      },
    },
    resolve(game, { seat }) {
      countAsDrawn(game, game.state.offer, drawingOf(game).due)
      moveCards(game, game.state.offer, { why: 'pick', from: OFFER, to: handOf(seat) })
      return [drawOn({ seat })]
    },
  },
)

export const kitCarlson = character({
  id: 'kit-carlson',
  life: 4,
  frames: [returnOne],
  triggers: {
    drawing({ game, owner }) {
      const { due } = drawingOf(game)
      if (due === 0 || due >= CARDS_SEEN) return
      showAbility(game, owner, 'kit-carlson')
      const fromDiscard = drawsFromDiscard(game, owner) ? Math.min(CARDS_SEEN, game.state.discard.length) : undefined
      game.state.offerSeenBy = owner
      takeFromPiles(game, owner, OFFER, CARDS_SEEN, 'offer')
      return [returnOne({ seat: owner, fromDiscard })]
    },
  },
})
