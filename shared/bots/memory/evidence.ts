import { ROLES, type Seat } from '../../engine/public'
import { DEPUTY, OUTLAW, SHERIFF } from '../roles'
import type { Numbers } from '../tuning'
import type { Effect } from './acts'
import type { Odds } from './role-belief'

// What an act says about the role of whoever made it. Tuning learns how much each clue counts.

/** The clues in an act, each with its size, for an actor who believes these odds about the others. */
export type Clues = (odds: Odds[]) => [name: string, size: number][]

/** No act rules a role out, since people bluff and blunder. This is the most that one can count against a role. */
const LEAST_LIKELIHOOD = 0.02

const mostLikely = (odds: Odds[], seats: readonly Seat[], role: number): number =>
  seats.reduce((most, seat) => Math.max(most, odds[seat]![role]!), 0)

/** A target is weighed against the `others` that could have been chosen: shooting one's only neighbour says little. */
export const aimedAt =
  (effect: Effect, target: Seat, others: readonly Seat[]): Clues =>
  (odds) => {
    const own = odds[target]!
    const clues = ROLES.map((role, at): [string, number] => [`${effect} ${role}`, own[at]!])
    if (effect === 'help') return clues
    for (const role of [SHERIFF, DEPUTY, OUTLAW]) {
      clues.push([`${effect}, not ${ROLES[role]}`, Math.max(0, mostLikely(odds, others, role) - own[role]!)])
    }
    return clues
  }

/** A turn in which the player attacked nobody. If they discarded an attack, they surely could have. */
export const heldFire =
  (inReach: readonly Seat[], discarded: boolean): Clues =>
  (odds) =>
    [SHERIFF, DEPUTY, OUTLAW].map((role) => [
      `${discarded ? 'disarmed' : 'quiet'} near ${ROLES[role]}`,
      mostLikely(odds, inReach, role),
    ])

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
  (odds) =>
    clues(odds).map(([name, size]) => [`late ${name}`, size])

/** For each role, the clues as a player of that role would see them. It is undefined for a role that they cannot have. */
export type Evidence = (ReturnType<Clues> | undefined)[]

export function scoresOf(evidence: Evidence, weights: Numbers): number[] {
  return evidence.map(
    (clues, role) => clues?.reduce((sum, [name, size]) => sum + size * (weights[name]?.[role] ?? 0), 0) ?? -Infinity,
  )
}

/** How likely each role is to act so. `trust` is how much that counts: 1 is all that it is worth. */
export function likelihoodOf(evidence: Evidence, weights: Numbers, trust: number): number[] {
  const scores = scoresOf(evidence, weights)
  const best = Math.max(...scores)
  return scores.map((score) => Math.max(LEAST_LIKELIHOOD, Math.exp(score - best)) ** trust)
}
