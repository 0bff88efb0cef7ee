import { query, queryShown } from '../abilities/queries'
import { effectsOf, listenersTo } from '../abilities/windows'
import type { GameContext } from '../context'
import { drawTo, topOf } from '../deck'
import { frameKind, joined, type Effects } from '../frame'
import type { CardId, CardMovement, Place, Seat } from '../public'
import type { Turn } from '../state'
import { DECK, DISCARD, handOf, moveCards } from '../zones'

// A number of cards is due. Abilities take their steps one after the other, and then the rest is drawn.

const USUAL_DRAW = 2

/** How the draw phase stands. Release 0.1.0 saved no `turn.draw`, so it is rebuilt as under way. */
export function drawingOf(game: GameContext): NonNullable<Turn['draw']> {
  const { turn } = game.state
  const steps = () => listenersTo(game, turn.seat, 'drawing').map(({ active }) => active.ability.id)
  return turn.draw ?? { due: USUAL_DRAW, cards: [], done: steps() }
}

/** Notes cards that the player has got, in place of so many of those that were due. */
export function countAsDrawn(game: GameContext, got: readonly CardId[], inPlaceOf = got.length): void {
  const { due, cards, done } = drawingOf(game)
  game.state.turn.draw = { due: Math.max(0, due - inPlaceOf), cards: joined(cards, got).slice(), done }
}

export const drawsFromDiscard = (game: GameContext, seat: Seat): boolean =>
  query(game, seat, 'pileToDrawFrom', DECK) === DISCARD

/** Takes cards from where the draw phase gets them, without counting them. */
export function takeFromPiles(game: GameContext, seat: Seat, to: Place, count: number, why: CardMovement): CardId[] {
  if (!drawsFromDiscard(game, seat)) return drawTo(game, to, count, why)
  const cards = topOf(game.state.discard, count)
  moveCards(game, cards, { why, from: DISCARD, to })
  return [...cards, ...drawTo(game, to, count - cards.length, why)]
}

/** Draws some of the cards that are due. */
export function drawDue(game: GameContext, seat: Seat, count: number, why: CardMovement = 'draw'): CardId[] {
  const cards = takeFromPiles(game, seat, handOf(seat), count, why)
  countAsDrawn(game, cards, count)
  return cards
}

function nextStep(game: GameContext, seat: Seat): Effects | void {
  for (const listener of listenersTo(game, seat, 'drawing')) {
    const { due, cards, done } = drawingOf(game)
    const { id } = listener.active.ability
    if (done.includes(id)) continue
    game.state.turn.draw = { due, cards, done: [...done, id] }
    const effects = effectsOf(game, seat, listener)
    if (effects?.length) return effects
  }
  drawDue(game, seat, drawingOf(game).due)
}

/** Goes on with the draw phase after a step. */
export const drawOn = frameKind('draw-on', {}, { resolve: (game, { seat }) => nextStep(game, seat) })

export const drawPhase = frameKind(
  'draw-phase',
  {},
  {
    isStep: true,
    resolve(game, { seat }) {
      game.state.turn.draw = { due: queryShown(game, seat, 'cardsToDraw', USUAL_DRAW), cards: [], done: [] }
      return nextStep(game, seat)
    },
  },
)
