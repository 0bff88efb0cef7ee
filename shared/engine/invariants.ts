import { anyLegal } from './actions/describe'
import type { Game } from './game'
import { kindOf } from './public'

function misplacedCard({ rules, state }: Game): string | undefined {
  const held = state.players.flatMap(({ hand, inPlay }) => [...hand, ...inPlay])
  const missing = new Set(rules.deckOf(state.sets))
  const extra = [...state.deck, ...state.discard, ...state.offer, ...held].find((card) => !missing.delete(card))
  if (extra !== undefined) return `${extra} is in two places, or is not of this game`
  return missing.size > 0 ? `${[...missing].join(', ')} is nowhere` : undefined
}

function wrongPlayer({ state }: Game): string | undefined {
  for (const [seat, { life, maxLife, hand, inPlay, dead }] of state.players.entries()) {
    if (life > maxLife) return `seat ${seat} is above maximum life`
    if (dead && hand.length + inPlay.length > 0) return `seat ${seat} is dead and has cards`
    if (new Set(inPlay.map(kindOf)).size < inPlay.length) return `seat ${seat} has two cards of one name in play`
  }
  return undefined
}

function stall(game: Game): string | undefined {
  if (game.state.winners) return game.waiting.length > 0 ? 'the game is over and still asks' : undefined
  const canMove = game.waiting.length > 0 && game.waiting.every((seat) => anyLegal(game.prompt(seat)?.actions ?? []))
  return canMove ? undefined : 'the game goes on, and no living player has a legal move'
}

/** Describes the first thing that is wrong with a game, if anything is. */
export const brokenInvariant = (game: Game): string | undefined =>
  misplacedCard(game) ?? wrongPlayer(game) ?? stall(game)
