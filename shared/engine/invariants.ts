import { anyLegal } from './actions/describe'
import type { Game } from './game'
import { hasFace, kindOf } from './public'
import { keepsHand, seatOrder } from './seating'

/** A card with no face can have left the game. */
function misplacedCard({ rules, state }: Game): string | undefined {
  const held = state.players.flatMap(({ hand, inPlay }) => [...hand, ...inPlay])
  const piles = [state.deck, state.discard, state.offer, held, ...Object.values(state.zones ?? {})]
  const unplaced = new Set(rules.cardsOf(state.sets))
  const extra = piles.flat().find((card) => !unplaced.delete(card))
  if (extra !== undefined) return `${extra} is in two places, or is not of this game`
  const missing = [...unplaced].filter(hasFace)
  if (missing.length > 0) return `${missing.join(', ')} is nowhere`
  const stray = [state.deck, state.discard, ...state.players.map(({ hand }) => hand)]
    .flat()
    .find((card) => !hasFace(card))
  return stray && `${stray} is among the playing cards`
}

function wrongPlayer(game: Game): string | undefined {
  for (const [seat, { life, maxLife, hand, inPlay, dead, ghost }] of game.state.players.entries()) {
    if (life > maxLife) return `seat ${seat} is above maximum life`
    if (ghost && (dead || life !== 0)) return `seat ${seat} is a ghost, and is out or has life`
    const isLeaving = () => game.state.stack.some((frame) => frame.seat === seat && frame.type === 'elimination')
    if (dead && (inPlay.length > 0 || (hand.length > 0 && !keepsHand(game, seat))) && !isLeaving()) {
      return `seat ${seat} is dead and has cards`
    }
    if (new Set(inPlay.map(kindOf)).size < inPlay.length) return `seat ${seat} has two cards of one name in play`
  }
  const order = seatOrder(game)
  const seatsAll = order.length === game.state.players.length && order.every((_, seat) => order.includes(seat))
  return seatsAll ? undefined : 'the seating order is not one of these seats'
}

function stall(game: Game): string | undefined {
  if (game.state.winners) return game.waiting.length > 0 ? 'the game is over and still asks' : undefined
  const canMove = game.waiting.length > 0 && game.waiting.every((seat) => anyLegal(game.choices(seat)))
  return canMove ? undefined : 'the game goes on, and no living player has a legal move'
}

/** Describes the first thing that is wrong with a game, if anything is. */
export const brokenInvariant = (game: Game): string | undefined =>
  misplacedCard(game) ?? wrongPlayer(game) ?? stall(game)
