import type { Board, PlayerView, Seat } from '../engine/public'
import { loreOf, traitsOf, type Effect, type Lore } from './lore'

// What anyone can work out by looking at the table.

export function playerAt({ players }: Board, seat: Seat): PlayerView {
  const player = players[seat]
  if (!player) throw new Error(`There is no seat ${seat}`)
  return player
}

/** The other living players, clockwise. */
export function othersOf({ players }: Board, seat: Seat): Seat[] {
  const others: Seat[] = []
  for (let step = 1; step < players.length; step++) {
    const other = (seat + step) % players.length
    if (!players[other]?.dead) others.push(other)
  }
  return others
}

/** Undefined in a game with no Sheriff. */
export function sheriffOf({ players }: Board): Seat | undefined {
  const seat = players.findIndex(({ role }) => role === 'sheriff')
  return seat < 0 ? undefined : seat
}

/** How many times a player has an effect, built in or in play. */
export function countOf(player: PlayerView, effect: Effect, withCards = true): number {
  let count = traitsOf(player).builtIn === effect ? 1 : 0
  if (withCards) for (const card of player.inPlay) if (loreOf(card).does === effect) count++
  return count
}

export const gunOf = ({ inPlay }: PlayerView): Lore | undefined => inPlay.map(loreOf).find(({ reach }) => reach)

export const reachOf = (player: PlayerView): number => gunOf(player)?.reach ?? 1

export function distance(board: Board, from: Seat, to: Seat): number {
  const others = othersOf(board, from)
  const clockwise = others.indexOf(to) + 1
  const viewer = playerAt(board, from)
  const farther = countOf(playerAt(board, to), 'mustang', !traitsOf(viewer).ignoresGear)
  return Math.max(1, Math.min(clockwise, others.length + 1 - clockwise) + farther - countOf(viewer, 'scope'))
}

export const canShoot = (board: Board, from: Seat, to: Seat): boolean =>
  distance(board, from, to) <= reachOf(playerAt(board, from))
