import { playerOf, type Board, type Seat } from '@shared/engine/public'
import { t, type MessageValues } from '../i18n'
import type log from '../i18n/en/log.json'
import { isPaired } from '../pairs/stance'
import { characterName } from '../ui/names'

export interface Telling {
  nameOf(seat: Seat): string
  /** The reader's seat, which sentences call "you". */
  me?: Seat
  /** Where a player has two characters, it tells them apart. */
  board?: Pick<Board, 'players'>
}

export type AboutOne = keyof typeof log.one
export type AboutTwo = keyof typeof log.two

/** Builds a sentence about one player or two, with "you" for the reader. */
export interface Teller extends Telling {
  one(key: AboutOne, seat: Seat, values?: MessageValues): string
  two(key: AboutTwo, seat: Seat, other: Seat, values?: MessageValues): string
}

/** What befalls a character, and not the player, whose hand and turn it is. */
const OF_A_CHARACTER: (AboutOne | AboutTwo)[] = [
  ...(['damage', 'heal', 'dying', 'giveUp', 'fallen', 'attacked', 'escaped', 'takeHit', 'backDown'] as const),
  ...(['lucky', 'unlucky', 'noCheck', 'spent', 'replace', 'lost', 'borrow', 'takeover'] as const),
  ...(['dodge', 'fendOff', 'passOn'] as const),
]
/** A hand lies at its player's first seat, whichever character it was reached through. */
const BETWEEN_PLAYERS: AboutTwo[] = ['steal', 'takeFrom', 'destroy']

/** What a seat is called: by its character, if its player has two. */
export function seatName({ nameOf, board }: Telling, seat: Seat): string {
  const character = isPaired(board) && board?.players[seat]?.character
  return character ? characterName(character) : nameOf(seat)
}

export function tellerFor(telling: Telling): Teller {
  const { nameOf, me, board } = telling
  function party(seat: Seat, isCharacter: boolean) {
    if (!board || !isPaired(board)) return { name: nameOf(seat), isMe: seat === me }
    if (isCharacter) return { name: seatName(telling, seat), isMe: false }
    return { name: nameOf(seat), isMe: me !== undefined && playerOf(board, seat) === playerOf(board, me) }
  }
  return {
    ...telling,
    one(key, seat, values) {
      const { name, isMe } = party(seat, OF_A_CHARACTER.includes(key))
      return t(`log.one.${key}.${isMe ? 'you' : 'they'}`, { ...values, name })
    },
    two(key, seat, other, values) {
      const doer = party(seat, OF_A_CHARACTER.includes(key))
      const object = party(other, !BETWEEN_PLAYERS.includes(key) || doer.name === nameOf(other))
      const voice = doer.isMe ? 'you' : object.isMe ? 'toYou' : 'they'
      return t(`log.two.${key}.${voice}`, { ...values, name: doer.name, other: object.name })
    },
  }
}

export const isAnother = (other: Seat | undefined, seat: Seat): other is Seat => other !== undefined && other !== seat
