import { query } from './abilities'
import type { Seat } from './public'
import { livingFrom, type Table } from './table'

/** How far a player sees each seat. It is 0 for their own seat and for the dead. */
export function distancesFrom(game: Table, viewer: Seat): number[] {
  const distances = game.state.players.map(() => 0)
  const round = livingFrom(game, viewer)
  if (round[0] !== viewer) return distances
  const sight = query(game, viewer, 'distanceToOthers', 0)
  for (let steps = 1; steps < round.length; steps++) {
    const seat = round[steps] as Seat
    const shorterWay = Math.min(steps, round.length - steps)
    distances[seat] = Math.max(1, query(game, seat, 'distanceFromOthers', shorterWay + sight))
  }
  return distances
}

export const reachOf = (game: Table, seat: Seat): number => query(game, seat, 'reach', 1)
