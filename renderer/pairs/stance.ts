import { playerOf, type Board, type PlayerView, type Seat } from '@shared/engine/public'

// A game in which each player has a pair of characters, of whom one is exposed.

type Players = Pick<Board, 'players'>
export type Stance = 'exposed' | 'cover' | 'engaged' | 'held'

/** The marks that a stance is drawn from, and which are therefore not listed. */
export const STANCE_MARKS = ['exposed', 'engaged', 'held']

export const isPaired = (board: Players | undefined): boolean =>
  board?.players.some(({ controller }) => controller !== undefined) ?? false

const sideInk = (board: Players, seat: Seat): string => `var(--side-${playerOf(board, seat) === 0 ? 1 : 2})`

/** Undefined for the dead, and until the first characters are exposed. */
function stanceOf({ players }: Players, seat: Seat): Stance | undefined {
  const { dead, marks = {} } = players[seat] ?? {}
  if (dead || !players.some((player) => player.marks?.exposed)) return undefined
  return marks.engaged ? 'engaged' : marks.exposed ? 'exposed' : marks.held ? 'held' : 'cover'
}

function hasWorkingAbility(board: Players, seat: Seat): boolean {
  const own = [...board.players.keys()].filter((each) => playerOf(board, each) === playerOf(board, seat))
  const atWork = own.some((each) => stanceOf(board, each) === 'engaged') ? 'engaged' : 'exposed'
  return stanceOf(board, seat) === atWork
}

/** How a character of a pair is drawn. */
export interface PairLook {
  ink: string
  stance?: Stance
  isAtWork?: boolean
}

export const pairLook = (board: Players | undefined, seat: Seat): PairLook | undefined =>
  board && isPaired(board)
    ? { ink: sideInk(board, seat), stance: stanceOf(board, seat), isAtWork: hasWorkingAbility(board, seat) }
    : undefined

/** A seat with the hand that it plays from. */
export function withHand(board: Players | undefined, seat: Seat): PlayerView | undefined {
  const player = board?.players[seat]
  return player?.controller === undefined ? player : { ...player, hand: board?.players[player.controller]?.hand ?? 0 }
}
