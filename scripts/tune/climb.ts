import { SIGNED, UNTUNED, type Tuning, type Weights } from '@shared/bots/weights'
import { ROLES, seededNumbers, type Game, type Role } from '@shared/engine'
import { Ratings } from './ratings'
import { selfPlay, TUNING_RUN } from './self-play'

type AllWeights = Tuning['weights']
type Name = keyof Weights

/** How far a weight is nudged, as a share of its starting size. */
const NUDGE = 0.3
/** The share of a nudge by which a weight moves when the nudge decided a game. */
const RATE = 0.012

const NAMES = Object.keys(UNTUNED.weights.sheriff) as Name[]

function mapWeights(weight: (role: Role, name: Name) => number): AllWeights {
  const of = (role: Role) => Object.fromEntries(NAMES.map((name) => [name, weight(role, name)]))
  return Object.fromEntries(ROLES.map((role) => [role, of(role)])) as AllWeights
}

/** A weight that starts at zero means nothing to that role, and stays there. */
function nudgeSize(role: Role, name: Name): number {
  const start = Math.abs(UNTUNED.weights[role][name])
  return start === 0 ? 0 : NUDGE * (SIGNED.includes(name) ? Math.max(start, 1) : start)
}

function moved(weights: AllWeights, nudges: AllWeights, by: (role: Role) => number): AllWeights {
  return mapWeights((role, name) => {
    const weight = weights[role][name] + by(role) * nudges[role][name]
    return SIGNED.includes(name) ? weight : Math.max(0, weight)
  })
}

const winsOf = ({ state }: Game, role: Role): number =>
  state.winners?.some((seat) => state.players[seat]?.role === role) ? 1 : 0

/**
 * Simultaneous perturbation: each deal is played with every weight nudged at random, and again nudged the other way.
 * Each role moves towards the game that its own side won. The result is the average over the second half of the run.
 */
export function climb(start: Tuning, deals: number, report: (done: number) => void): Tuning {
  const random = seededNumbers(TUNING_RUN + start.deals)
  const ratings = new Ratings()
  let { weights } = start
  let average = weights

  for (let deal = 0; deal < deals; deal++) {
    const nudges = mapWeights((role, name) => (random() < 0.5 ? -1 : 1) * nudgeSize(role, name))
    const play = (sign: number) =>
      selfPlay({ ...start, weights: moved(weights, nudges, () => sign) }, start.deals + deal)
    const [forth, back] = [play(1), play(-1)]
    ratings.count(forth)
    ratings.count(back)
    weights = moved(weights, nudges, (role) => RATE * (winsOf(forth, role) - winsOf(back, role)))
    const share = 1 / Math.max(1, deal + 1 - deals / 2)
    average = mapWeights((role, name) => average[role][name] + share * (weights[role][name] - average[role][name]))
    report(deal + 1)
  }
  return { deals: start.deals + deals, weights: average, ratings: ratings.edges }
}
