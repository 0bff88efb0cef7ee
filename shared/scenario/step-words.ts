import type { Move, Seat } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { cardWord } from './card-words'

/** A move in words, in which a card may stand for any of its copies. */
export interface Wanted extends Partial<Omit<Move, 'character' | 'source'>> {
  seat: Seat
  /** The kind of card that it is played or bought as. */
  as?: string
  /** In place of `card`: the one that is in force in this zone. */
  zone?: string
}

type Details = Omit<Wanted, 'seat'>

const DETAIL_WORDS = ['at', 'to', 'from', 'and', 'as', 'take', 'pay', 'with']

function seatWord(word: string | undefined): Seat {
  if (!/^\d+$/.test(word ?? '')) throw new Error(`expected a seat, found ${word ?? 'nothing'}`)
  return Number(word)
}

const takeWord = (word: string | undefined) => (word === 'hand' ? word : cardWord(word))

function cardWords(words: string[]): string[] {
  const cards = [cardWord(words.shift())]
  while (words[0] && !DETAIL_WORDS.includes(words[0])) cards.push(cardWord(words.shift()))
  return cards
}

/** Reads `at 2 and 3`, `as KIND`, `take CARD` and `pay CARD…`, consuming them. */
function details(words: string[]): Details {
  const found: Details = {}
  for (let word = words.shift(); word; word = words.shift()) {
    if (word === 'at' || word === 'to') found.target = seatWord(words.shift())
    else if (word === 'and') found.also = [...(found.also ?? []), seatWord(words.shift())]
    else if (word === 'as') found.as = cardWord(words.shift())
    else if (word === 'take') found.take = takeWord(words.shift())
    else if (word === 'pay' || word === 'with') found.pay = cardWords(words)
    else throw new Error(`unknown word ${word}`)
  }
  return found
}

function takenFrom(words: string[]): Details {
  const take = takeWord(words.shift())
  if (words.shift() !== 'from') throw new Error('expected "CARD from SEAT"')
  return { take, target: seatWord(words.shift()) }
}

function used(what: string | undefined): Details {
  if (what === 'ability') return { verb: what }
  const isZone = RULE_BOOK.zones.some(({ id, inForce }) => id === what && inForce)
  return isZone ? { verb: 'use', zone: what } : { verb: 'use', card: cardWord(what) }
}

function movesIn(verb: string | undefined, words: string[]): Details[] {
  switch (verb) {
    case 'play':
    case 'buy':
    case 'give':
      return [{ verb, card: cardWord(words.shift()), ...details(words) }]
    case 'use':
      return [{ ...used(words.shift()), ...details(words) }]
    case 'draw': {
      const from = words.shift()
      return [from === 'deck' || from === 'discard' ? { verb, pile: from } : { verb, target: seatWord(from) }]
    }
    case 'take':
      return [{ verb, ...takenFrom(words) }]
    case 'copy':
      return [{ verb, target: seatWord(words.shift()) }]
    case 'expose':
      return [{ verb: 'choose', option: verb, target: seatWord(words.shift()) }]
    case 'choose':
      if (words.length === 0) throw new Error('an option is missing')
      return [{ verb, option: words.shift(), ...details(words) }]
    case 'discard': {
      const cards = cardWords(words)
      return [cards.length > 1 ? { verb, pay: cards } : { verb, card: cards[0] }]
    }
    case 'pick':
    case 'return':
      return [{ verb, card: cardWord(words.shift()) }]
    case 'sell':
      return [{ mode: verb, card: cardWord(words.shift()) }]
    case 'remove':
      return [{ mode: verb, ...takenFrom(words) }]
    case 'force': {
      const target = seatWord(words.shift())
      if (words.shift() !== 'play') throw new Error('expected "force SEAT play KIND"')
      return [
        { mode: verb, target },
        { verb: 'choose', option: cardWord(words.shift()), ...details(words) },
      ]
    }
    case 'pass':
    case 'end':
      return [{ verb }]
    default:
      throw new Error(`unknown word ${verb ?? '(none)'}`)
  }
}

/** The moves of a step such as `0 play bang at 1`. Most steps have one. */
export function parseStep(step: string): Wanted[] {
  const [first, verb, ...words] = step.trim().split(/\s+/)
  const seat = seatWord(first)
  const moves = movesIn(verb, words).map((move) => ({ seat, ...move }))
  if (words.length > 0) throw new Error(`unknown word ${words[0]}`)
  return moves
}
