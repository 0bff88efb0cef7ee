import { legalMoves, type Game, type Move, type Seat } from '@shared/engine'
import { areExactly, cardWord, fits } from './card-words'

/** A move in words, in which a card may stand for any of its copies. */
interface Wanted extends Omit<Move, 'character'> {
  seat: Seat
}

function seatWord(word: string | undefined): Seat {
  if (!/^\d+$/.test(word ?? '')) throw new Error(`expected a seat, found ${word ?? 'nothing'}`)
  return Number(word)
}

const takeWord = (word: string | undefined) => (word === 'hand' ? word : cardWord(word))

/** Reads `at 2`, `take CARD` and `pay CARD…`, consuming them. */
function details(words: string[]): Partial<Move> {
  const found: Partial<Move> = {}
  for (let word = words.shift(); word; word = words.shift()) {
    if (word === 'at') found.target = seatWord(words.shift())
    else if (word === 'take') found.take = takeWord(words.shift())
    else if (word === 'pay') {
      found.pay = [cardWord(words.shift())]
      while (words[0] && !['at', 'take'].includes(words[0])) found.pay.push(cardWord(words.shift()))
    } else throw new Error(`unknown word ${word}`)
  }
  return found
}

function moveIn(verb: string | undefined, words: string[]): Omit<Wanted, 'seat'> {
  switch (verb) {
    case 'play':
    case 'use': {
      const what = words.shift()
      if (verb === 'use' && what === 'ability') return { verb: what, ...details(words) }
      return { verb, card: cardWord(what), ...details(words) }
    }
    case 'draw': {
      const from = words.shift()
      return from === 'deck' || from === 'discard' ? { verb, pile: from } : { verb, target: seatWord(from) }
    }
    case 'take': {
      const take = takeWord(words.shift())
      if (words.shift() !== 'from') throw new Error('expected "take CARD from SEAT"')
      return { verb, take, target: seatWord(words.shift()) }
    }
    case 'copy':
      return { verb, target: seatWord(words.shift()) }
    case 'pick':
    case 'return':
    case 'discard':
      return { verb, card: cardWord(words.shift()) }
    case 'pass':
    case 'end':
      return { verb }
    default:
      throw new Error(`unknown word ${verb ?? '(none)'}`)
  }
}

function parseStep(step: string): Wanted {
  const [seat, verb, ...words] = step.trim().split(/\s+/)
  const wanted = { seat: seatWord(seat), ...moveIn(verb, words) }
  if (words.length > 0) throw new Error(`unknown word ${words[0]}`)
  return wanted
}

const names = (word: string | undefined, card: string | undefined): boolean =>
  word === card || (word !== undefined && card !== undefined && fits(word, card))

const isMeant = (wanted: Wanted, move: Move): boolean =>
  wanted.verb === move.verb &&
  wanted.pile === move.pile &&
  wanted.target === move.target &&
  names(wanted.card, move.card) &&
  names(wanted.take, move.take) &&
  areExactly(wanted.pay ?? [], move.pay ?? [])

/** The legal move that a step such as `0 play bang at 1` describes, if there is one. */
export function moveFor(game: Game, step: string): { seat: Seat; promptId: number; move: Move } | undefined {
  const wanted = parseStep(step)
  if (wanted.seat >= game.state.players.length) throw new Error(`there is no seat ${wanted.seat}`)
  const prompt = game.prompt(wanted.seat)
  const move = prompt && legalMoves(prompt).find((each) => isMeant(wanted, each))
  return move && { seat: wanted.seat, promptId: prompt.id, move }
}

/** Makes the step's move, or for `not STEP` makes sure that there is none. It throws if that fails. */
export function playStep(game: Game, step: string): void {
  const forbidden = /^\s*not\s+(.*)$/.exec(step)?.[1]
  const found = moveFor(game, forbidden ?? step)
  if (forbidden !== undefined) {
    if (found) throw new Error('it is legal')
    return
  }
  const asking = game.question ? `seat ${game.waiting.join(', ')} is asked (${game.question.kind})` : 'the game is over'
  if (!found) throw new Error(`it is not legal: ${asking}`)
  const refusal = game.apply(found.seat, found.promptId, found.move)
  if (refusal) throw new Error(`it was refused: ${refusal}`)
}
