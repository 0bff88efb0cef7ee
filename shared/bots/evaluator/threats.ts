import { queryTable, reachOf, type GameContext } from '../../engine/knowledge-kit'
import type { Seat } from '../../engine/public'
import { DEPUTY, OUTLAW, SHERIFF } from '../roles'
import type { Looks } from './enmity'
import { AT, ROW } from './measures'

/**
 * Who could shoot whom, added to rows that hold each player's own measures. `round` begins with the player whose turn it is.
 * Asking the engine for every distance would double the cost of a decision.
 */
export function measureThreats(rows: Float64Array, game: GameContext, { odds, enmity }: Looks, round: Seat[]): void {
  const { players, reversed } = game.state
  const longest = queryTable(game, 'longestWayRound', round.length)
  for (let place = 0; place < round.length; place++) {
    const from = round[place]!
    const row = from * ROW
    const reach = reachOf(game, from)
    const armed = rows[row + AT.armed]!
    const heldReach = rows[row + AT.enemySoonInReach]!
    let keenest = 0
    let keenestSoon = 0
    let prey = 0
    for (let steps = 1; steps < round.length; steps++) {
      const to = round[(place + steps) % round.length]!
      const way = Math.min(steps, round.length - steps, longest)
      const distance = way - rows[row + AT.sight]! + rows[to * ROW + AT.hiding]!
      const keenness = enmity[from * players.length + to]!
      const looks = odds[to]!
      if (looks[SHERIFF]) rows[row + AT.distanceToSheriff] = Math.max(1, Math.min(4, distance)) - 1
      if (distance <= heldReach) keenestSoon = Math.max(keenestSoon, keenness)
      if (distance > reach) continue
      const life = Math.max(1, players[to]!.life)
      const danger = keenness / life
      keenest = Math.max(keenest, keenness)
      prey = Math.max(prey, danger)
      rows[to * ROW + AT.exposure]! += keenness
      rows[to * ROW + AT.peril]! += danger
      rows[to * ROW + AT.menace]! += keenness * armed
      rows[to * ROW + AT.doom]! += (danger * armed) / (1 + rows[to * ROW + AT.cover]!)
      rows[row + AT.outlawInReach] = Math.max(rows[row + AT.outlawInReach]!, looks[OUTLAW]!)
      rows[row + AT.deputyInReach] = Math.max(rows[row + AT.deputyInReach]!, looks[DEPUTY]!)
      if (!looks[SHERIFF]) continue
      rows[row + AT.sheriffInReach] = 1
      rows[row + AT.armedAtSheriff] = armed
      rows[row + AT.sheriffInPeril] = armed / life
    }
    rows[row + AT.reach] = Math.min(reach, 4) - 1
    rows[row + AT.enemyInReach] = keenest
    rows[row + AT.enemySoonInReach] = Math.max(0, keenestSoon - keenest)
    rows[row + AT.armed] = armed * keenest
    rows[row + AT.prey] = armed * prey
    if (game.roster.hasSharedHands) continue
    const wait = place === 0 ? round.length : reversed ? round.length - place : place
    rows[row + AT.wait] = wait / round.length
    rows[row + AT.isNext] = Number(wait === 1)
  }
}
