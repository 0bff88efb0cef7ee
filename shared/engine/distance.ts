import { adjusted, query, queryTable } from './abilities/queries'
import type { GameContext } from './context'
import type { Seat } from './public'
import { livingFrom } from './seating'

function measured(game: GameContext, viewer: Seat): number[] {
  const { roster, state } = game
  const distances = new Array<number>(state.players.length)
  for (let seat = 0; seat < distances.length; seat++) distances[seat] = 0
  const round = livingFrom(game, viewer)
  if (round[0] !== viewer) return distances
  const sight = query(game, viewer, 'distanceToOthers', 0)
  const longest = roster.table().length > 0 ? queryTable(game, 'longestWayRound', round.length) : round.length
  const column = roster.hooks.queries.get('distanceFromOthers')
  const told = { from: viewer }
  for (let steps = 1; steps < round.length; steps++) {
    const seat = round[steps] as Seat
    const way = Math.min(steps, round.length - steps, longest) + sight
    distances[seat] = Math.max(1, adjusted<'distanceFromOthers'>(game, seat, roster.of(seat), column, way, told))
  }
  return distances
}

/** How far a player sees each seat. It is 0 for their own seat and for those who are out. */
export function distancesFrom(game: GameContext, viewer: Seat): number[] {
  const { roster } = game
  if (roster.distances?.from !== viewer) roster.distances = { from: viewer, to: measured(game, viewer) }
  return roster.distances.to
}

export const reachOf = (game: GameContext, seat: Seat): number => query(game, seat, 'reach', 1)
