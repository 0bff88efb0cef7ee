import { isLucky, kindOf, legalMoves, type GameView, type Move, type Purpose, type Question } from '../engine/public'
import { cardFacts } from '../sets/facts'
import { askedIn } from './bot'

const WORTH: Record<Purpose, number> = { trap: 1, gear: 2, take: 3, attack: 4, draw: 5, defend: 6, heal: 7 }

const worthOf = ({ card }: Move): number => (card ? WORTH[cardFacts(kindOf(card))?.purpose ?? 'gear'] : 0)

/** Free checks first, then cards in play, hand cards and paid abilities. A pass is the last resort. */
function answerCost(move: Move): number {
  if (move.verb === 'pass') return 100
  if (move.pay) return 50
  if (move.verb === 'play') return cardFacts(kindOf(move.card ?? ''))?.purpose === 'defend' ? 10 : 10 + worthOf(move)
  return move.card && cardFacts(kindOf(move.card))?.colour === 'green' ? 1 : 0
}

function costOf(move: Move, question: Question, { suits }: GameView): number {
  if (question.kind === 'dying') return answerCost(move)
  if (move.pay) return 1000
  switch (question.kind) {
    case 'shot':
    case 'raid':
    case 'duel':
      return answerCost(move)
    case 'play':
      return move.verb === 'end' ? 0 : 1
    case 'draw':
      return move.pile === 'deck' ? 0 : 1
    case 'check':
      return isLucky(move.card, question, suits) ? 0 : 1
    case 'store':
      return -worthOf(move)
    default:
      return worthOf(move)
  }
}

/** The move made for a player whose time is up: it defends and keeps what it can, and attacks nobody. */
export function sensibleMove(view: GameView): Move {
  const { prompt } = askedIn(view)
  const { question = { kind: 'play', shape: 'turn' } } = prompt
  return legalMoves(prompt).reduce((best, move) =>
    costOf(move, question, view) < costOf(best, question, view) ? move : best,
  )
}
