import { seededNumbers, seededRandom, type CardId, type Game, type Move } from '@shared/engine'

const MOVES_A_TURN = 1000

const numbers = new Map<CardId, number>()

function numberFor(card: CardId): number {
  if (!numbers.has(card))
    numbers.set(
      card,
      Array.from(card).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) | 0, 0),
    )
  return numbers.get(card)!
}

/**
 * Before a move that ends a play phase, this sets the deck and all other chance by the seed and the turn's number.
 * Two games that have gone different ways then draw the same cards, as far as their decks still hold them.
 */
export function alignLuck({ state }: Game, { verb }: Move, seed: number): void {
  if (verb !== 'end') return
  const luck = Math.imul(seed + 1, 0x9e3779b1) + Math.imul(state.turn.number, 0x85ebca6b)
  const places = new Map(state.deck.map((card) => [card, seededNumbers(luck ^ numberFor(card))()]))
  state.deck.sort((one, other) => places.get(one)! - places.get(other)!)
  state.random = seededRandom(luck)
  // A bot's own chance follows from the number of its moves.
  for (const player of state.players) player.moves = MOVES_A_TURN * state.turn.number
}
