import { ROLES, type Seat } from '../../engine/public'
import { DEPUTY, OUTLAW, SHERIFF } from '../roles'
import type { Numbers } from '../tuning'
import type { Effect } from './acts'
import { KINDS } from './manners'
import type { Odds } from './role-belief'

// What an act says about whoever made it. Tuning learns how much each clue counts.

type Clue = [name: string, size: number]

/** The table as an actor of one role would see it. */
export interface Scene {
  odds: Odds[]
  lives: readonly number[]
  /** What a glance makes of each player, by their latest aimed act: 1 for the Sheriff, -1 against, 0 for no idea. */
  seeming: readonly number[]
}

/** The clues in an act, each with its size. */
export type Clues = (scene: Scene) => Clue[]

/** No act rules a role out, since people bluff and blunder. This is the most that one can count against a role. */
const LEAST_LIKELIHOOD = 0.002

const SEEMING = [
  ['a foe', -1],
  ['a friend', 1],
] as const

const mostLikely = (odds: Odds[], seats: readonly Seat[], role: number): number =>
  seats.reduce((most, seat) => Math.max(most, odds[seat]![role]!), 0)

const seems = ({ odds, seeming }: Scene, seats: readonly Seat[], side: number): number =>
  Number(seats.some((seat) => seeming[seat] === side && odds[seat]![SHERIFF] === 0))

const lawfulness = (odds: Odds): number => odds[SHERIFF]! + odds[DEPUTY]! - odds[OUTLAW]!

/** How far the law is ahead in life, from about -1 to 1. A Renegade goes by it. */
const leadOfLaw = ({ odds, lives }: Scene): number =>
  lives.reduce((lead, life, seat) => lead + life * lawfulness(odds[seat]!), 0) / 8

const weakness = ({ odds, lives }: Scene, seats: readonly Seat[], role: number): number =>
  seats.reduce((most, seat) => Math.max(most, odds[seat]![role]! / Math.max(1, lives[seat]!)), 0)

/** A target is weighed against the `others` that could have been chosen: shooting one's only neighbour says little. */
export const aimedAt =
  (effect: Effect, target: Seat, others: readonly Seat[]): Clues =>
  (scene) => {
    const own = scene.odds[target]!
    const clues = ROLES.map((role, at): Clue => [`${effect} ${role}`, own[at]!])
    if (effect === 'help') return clues
    for (const role of [SHERIFF, DEPUTY, OUTLAW]) {
      clues.push([`${effect}, not ${ROLES[role]}`, Math.max(0, mostLikely(scene.odds, others, role) - own[role]!)])
      clues.push([`${effect} weak ${ROLES[role]}`, weakness(scene, [target], role)])
    }
    for (const [name, side] of SEEMING) {
      const is = seems(scene, [target], side)
      clues.push([`${effect} ${name}`, is], [`${effect}, not ${name}`, Math.max(0, seems(scene, others, side) - is)])
    }
    clues.push([`${effect} the stronger side`, lawfulness(own) * leadOfLaw(scene)])
    return clues
  }

/** A turn in which the player attacked nobody. If they discarded an attack, they surely could have. */
export const heldFire =
  (inReach: readonly Seat[], discarded: boolean): Clues =>
  (scene) => {
    const how = discarded ? 'disarmed' : 'quiet'
    return [
      [how, 1],
      [`${how} near weak sheriff`, weakness(scene, inReach, SHERIFF)],
      ...[SHERIFF, DEPUTY, OUTLAW].map((role): Clue => [
        `${how} near ${ROLES[role]}`,
        mostLikely(scene.odds, inReach, role),
      ]),
      ...SEEMING.map(([name, side]): Clue => [`${how} near ${name}`, seems(scene, inReach, side)]),
    ]
  }

/** Something that reached everyone, and so the Sheriff with this much life. */
export const reachedSheriff =
  (effect: Effect, life: number): Clues =>
  () => [
    [`${effect} all`, 1],
    [`${effect} all, weak sheriff`, 1 / Math.max(1, life)],
  ]

/** Once the Outlaws are gone, the same acts mean something else. */
export const late =
  (clues: Clues): Clues =>
  (scene) =>
    clues(scene).map(([name, size]) => [`late ${name}`, size])

/** For each role, the clues as a player of that role would see them. It is undefined for a role that they cannot have. */
export type Evidence = (Clue[] | undefined)[]

/** How likely each of `KINDS` is to act so, as a logarithm. */
export function scoresOf(evidence: Evidence, weights: Numbers): number[] {
  const scores = KINDS.map(({ role }) => (evidence[role] ? 0 : -Infinity))
  evidence.forEach((clues = [], role) => {
    for (const [name, size] of clues) {
      const learnt = size === 0 ? undefined : weights[name]
      for (let kind = role; learnt && kind < scores.length; kind += ROLES.length) scores[kind]! += size * learnt[kind]!
    }
  })
  return scores
}

/** How likely each of `KINDS` is to act so. `trust` is how much that counts: 1 is all that it is worth. */
export function likelihoodOf(evidence: Evidence, weights: Numbers, trust: number): number[] {
  const scores = scoresOf(evidence, weights)
  const best = Math.max(...scores)
  return scores.map((score) => Math.max(LEAST_LIKELIHOOD, Math.exp(score - best)) ** trust)
}
