import { anyLegal } from './actions/describe'
import type { Game } from './game'
import { hasFace, kindOf, type CardId } from './public'
import { keepsHand, seatOrder } from './seating'

interface Census {
  /** Each card of the game, and its place in `faced`. */
  numbers: Map<CardId, number>
  faced: boolean[]
  facedCount: number
}

/** By a state's list of sets, which a game never replaces. This runs after every move of millions. */
const CENSUSES = new WeakMap<object, Census>()

function censusOf({ rules, state: { sets } }: Game): Census {
  const known = CENSUSES.get(sets)
  if (known) return known
  const cards = rules.cardsOf(sets)
  const faced = cards.map(hasFace)
  const numbers = new Map(cards.map((card, number) => [card, number]))
  const census = { numbers, faced, facedCount: faced.filter(Boolean).length }
  CENSUSES.set(sets, census)
  return census
}

/** A card with no face can have left the game. */
function misplacedCard(game: Game): string | undefined {
  const { deck, discard, offer, players, zones = {} } = game.state
  const { numbers, faced, facedCount } = censusOf(game)
  const ofPlayingCards = [deck, discard, ...players.map(({ hand }) => hand)]
  const piles = [...ofPlayingCards, offer, ...players.map(({ inPlay }) => inPlay), ...Object.values(zones)]
  const placed = new Uint8Array(faced.length)
  let found = 0
  for (let at = 0; at < piles.length; at++) {
    for (const card of piles[at] as CardId[]) {
      const number = numbers.get(card)
      if (number === undefined || placed[number]) return `${card} is in two places, or is not of this game`
      placed[number] = 1
      if (faced[number]) found++
      else if (at < ofPlayingCards.length) return `${card} is among the playing cards`
    }
  }
  if (found === facedCount) return undefined
  return `${[...numbers.keys()].filter((_, number) => faced[number] && !placed[number]).join(', ')} is nowhere`
}

function wrongPlayer(game: Game): string | undefined {
  for (const [seat, { life, maxLife, hand, inPlay, dead, ghost }] of game.state.players.entries()) {
    if (life > maxLife) return `seat ${seat} is above maximum life`
    if (ghost && (dead || life !== 0)) return `seat ${seat} is a ghost, and is out or has life`
    const isLeaving = () => game.state.stack.some((frame) => frame.seat === seat && frame.type === 'elimination')
    if (dead && (inPlay.length > 0 || (hand.length > 0 && !keepsHand(game, seat))) && !isLeaving()) {
      return `seat ${seat} is dead and has cards`
    }
    if (inPlay.length > 1 && new Set(inPlay.map(kindOf)).size < inPlay.length)
      return `seat ${seat} has two cards of one name in play`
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
