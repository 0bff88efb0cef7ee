import { sharesHand, type GameContext, type Mode } from '../../engine/knowledge-kit'
import { ROLES } from '../../engine/public'
import type { Case } from '../memory/role-belief'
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

/** How likely each living player is to shoot at each other, by `from * seats + to`. The weights of the cases add up to 1. */
export function enmityOf(game: GameContext, cases: readonly Case[], living: readonly number[], isFreeForAll: boolean) {
  const { roles: some } = cases[0]!
  const seats = some.length
  const lives = (role: number) => living.some((seat) => some[seat] === role)
  const ordinary = lives(SHERIFF)
    ? lives(OUTLAW)
      ? EARLY
      : LATE
    : withoutSheriff(game.rules.mode(game.state.mode), living.length)
  const keenness = isFreeForAll || living.length === 2 ? ALL : ordinary
  const enmity = new Float64Array(seats * seats)
  for (const { roles, weight } of cases) {
    for (const from of living) {
      const row = keenness[roles[from]!]!
      for (const to of living) {
        enmity[from * seats + to]! += weight * row[roles[to]!]!
      }
    }
  }
  if (game.roster.hasSharedHands)
    for (const from of living) for (const to of living) if (sharesHand(game, from, to)) enmity[from * seats + to] = 0
  return enmity
}
