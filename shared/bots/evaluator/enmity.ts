import { livingFrom, sharesHand, type GameContext, type Mode } from '../../engine/knowledge-kit'
import { ROLES } from '../../engine/public'
import type { Impression } from '../memory/memory'
import { OUTLAW, SHERIFF, sideOf } from '../roles'

/** How keen each role (a row) is to shoot at each other, while Outlaws live and after. */
const EARLY = [
  [0, 0, 1, 0.3],
  [0, 0, 1, 0.3],
  [1, 0.5, 0, 0.3],
  [0.1, 0.5, 0.5, 0.5],
]
const LATE = [
  [0, 0, 1, 1],
  [0, 0, 1, 1],
  [1, 0.5, 0, 0.3],
  [0.5, 1, 1, 1],
]
const ALL = ROLES.map(() => ROLES.map(() => 1))

function withoutSheriff({ targets }: Mode, alive: number): number[][] {
  if (targets && alive > 2) return ROLES.map((role) => ROLES.map((other) => (targets[role] === other ? 1 : 0.2)))
  return ROLES.map((_, role) => ROLES.map((_, other) => Number(sideOf(role) !== sideOf(other))))
}

/** What somebody makes of the players' roles, and what follows from that. */
export interface Looks extends Impression {
  /** How likely each living player is to shoot at each other, by `from * seats + to`. */
  enmity: number[]
}

export function looksOf(game: GameContext, { odds, seeming }: Impression, isFreeForAll: boolean): Looks {
  const living = livingFrom(game, 0)
  const lives = (role: number) => living.some((seat) => odds[seat]![role]! > 0)
  const ordinary = lives(SHERIFF)
    ? lives(OUTLAW)
      ? EARLY
      : LATE
    : withoutSheriff(game.rules.mode(game.state.mode), living.length)
  const keenness = isFreeForAll || living.length === 2 ? ALL : ordinary
  const enmity = Array<number>(odds.length ** 2).fill(0)
  for (const from of living) {
    for (let role = 0; role < ROLES.length; role++) {
      const chance = odds[from]![role]!
      if (chance === 0) continue
      for (const to of living) {
        if (game.roster.hasSharedHands && sharesHand(game, from, to)) continue
        for (let other = 0; other < ROLES.length; other++)
          enmity[from * odds.length + to]! += chance * odds[to]![other]! * keenness[role]![other]!
      }
    }
  }
  return { odds, seeming, enmity }
}
