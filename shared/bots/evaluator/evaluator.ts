import { livingFrom, queryTable, sharesHand, type GameContext } from '../../engine/knowledge-kit'
import { ROLES, type Seat } from '../../engine/public'
import { piecesOf } from '../layer'
import type { Case } from '../memory/role-belief'
import { DEPUTY, OUTLAW, RENEGADE, SHERIFF, sideOf } from '../roles'
import { castWith, Lineup, MOST_SEATS } from './chances'
import { ROW } from './measures'
import { Profile, tableKind, type Layers } from './network'
import type { Weights } from './weights'

// These are not tuned: a bot that throws a game away is bad company, even where the gamble would pay.
const THROWN_GAME = 3
const OWN_DEATH = 1
const OWN_DEPUTY = 2.5
/** The life at which one more hit leaves a player to the mercy of any stray shot. */
const WEAK = 2

/** Among those who win alone, how much a unit of strength counts. */
const RIVALRY = 0.14
/** What it is worth to be alive at all, in units of strength. */
const PRESENCE = 5
/** What an impatient bot gains by each unit of strength that a possible enemy loses. */
const RESTLESSNESS = 0.01

const winnersOf = (game: GameContext): Seat[] | undefined =>
  queryTable(game, 'victory', game.rules.mode(game.state.mode).victory(game))?.winners

/** Whether everyone is against everyone: there are no roles, or a rule lets the game go on without its Sheriff. */
export function isFreeForAll(game: GameContext): boolean {
  const { players } = game.state
  if (players[0]!.role === undefined) return true
  const sheriff = players.find(({ role }) => role === 'sheriff')
  if (!sheriff || game.roster.table().length === 0 || livingFrom(game, 0).length <= 2) return false
  const { dead } = sheriff
  sheriff.dead = true
  const goesOn = !winnersOf(game)
  sheriff.dead = dead
  return goesOn
}

export interface Standing {
  weights: Weights
  seat: Seat
  /** Their weights add up to 1. */
  cases: readonly Case[]
  living: readonly Seat[]
  /** For each seat, the seat of whoever plays it. */
  players: readonly Seat[]
  variants: readonly string[]
  isFreeForAll: boolean
  /** It grows from 0 while nobody is eliminated. */
  impatience: number
  say: number
}

// Evaluators are many and short-lived, and none keeps anything here from one position to the next.
const lineup = new Lineup()
const scores = new Float64Array(MOST_SEATS)
const measured = new Float64Array(MOST_SEATS * ROW)
const rowsBySeat = piecesOf(measured, ROW)
/** By seat and role. They are made only when a case needs them. */
const profiles = Array.from({ length: MOST_SEATS * ROLES.length }, () => new Profile())
const isProfiled = new Uint8Array(profiles.length)

/** One player's chance to win, over all the ways in which they think that the roles may lie. */
export class Evaluator {
  private readonly network: Layers[]
  private readonly role: number
  /** Most cases have the same roles alive, so the last table is kept at hand. */
  private last: { cast: number; table: Float64Array } | undefined

  constructor(private readonly standing: Standing) {
    const { roles } = standing.cases[0]!
    this.role = roles[standing.seat]!
    this.network = standing.weights.networks[tableKind(roles.includes(SHERIFF))]!
  }

  /** `rows` are the measures, and `game` says who is alive. Its hidden roles are overwritten. */
  valueOf(rows: Float64Array, game: GameContext): number {
    const { cases, living: before, seat } = this.standing
    const { players, winners } = game.state
    const living = livingFrom(game, 0)
    const fallen = before.filter((each) => players[each]!.dead)
    measured.set(rows)
    isProfiled.fill(0)
    const isOut = fallen.includes(seat) && !living.some((each) => sharesHand(game, each, seat))
    let value = isOut ? -OWN_DEATH : 0
    for (const { roles, weight } of cases) {
      let won = cases.length === 1 ? winners : undefined
      if (fallen.length > 0 && cases.length > 1) {
        players.forEach((player, at) => (player.role = ROLES[roles[at]!]!))
        won = winnersOf(game)
      }
      const chance = won ? Number(won.includes(seat)) : this.chanceWith(roles, living)
      value += weight * (fallen.length > 0 ? chance - this.shameOf(roles, fallen, won) : chance)
    }
    return value
  }

  /** How likely it is that a seat wins when the player does. A Renegade's only friend is a weak Sheriff, until last. */
  friendshipWith(other: Seat, life: number): number {
    const { cases, players, seat, living, isFreeForAll } = this.standing
    if (players[other] === players[seat]) return 1
    if (isFreeForAll) return 0
    if (this.role === RENEGADE) return Number(cases[0]!.roles[other] === SHERIFF && life <= WEAK && living.length > 2)
    return cases.reduce((sum, { roles, weight }) => sum + (sideOf(roles[other]!) === sideOf(this.role) ? weight : 0), 0)
  }

  private shameOf(roles: readonly number[], fallen: Seat[], winners: Seat[] | undefined): number {
    const { seat, impatience, isFreeForAll } = this.standing
    const fell = (role: number) => fallen.some((each) => roles[each] === role)
    if (winners && fell(SHERIFF) && !winners.includes(seat)) return THROWN_GAME
    return this.role === SHERIFF && !isFreeForAll && fell(DEPUTY) ? OWN_DEPUTY / (1 + impatience) : 0
  }

  private chanceWith(roles: readonly number[], living: readonly Seat[]): number {
    const { network, standing } = this
    let cast = 0
    lineup.count = living.length
    for (let at = 0; at < living.length; at++) {
      const seat = living[at]!
      const role = roles[seat]!
      const slot = seat * ROLES.length + role
      const profile = (lineup.players[at] = profiles[slot]!)
      if (!isProfiled[slot]) profile.set(network, role, rowsBySeat[seat]!)
      isProfiled[slot] = 1
      cast = castWith(cast, role)
    }
    if (standing.isFreeForAll) return this.shareAmong(living, undefined) + this.urge(living)
    if (this.last?.cast !== cast) this.last = { cast, table: standing.weights.table(cast, standing.variants) }
    lineup.setUnits()
    lineup.setChances(this.last.table, standing.say)
    const chance = lineup.chances[sideOf(this.role)]!
    return (this.role === RENEGADE ? chance * this.shareAmong(living, RENEGADE) : chance) + this.urge(living)
  }

  /** The chance to outlast the other players of a role, or all of them. */
  private shareAmong(living: readonly Seat[], role: number | undefined): number {
    const { players, seat } = this.standing
    scores.fill(-Infinity)
    for (let at = 0; at < living.length; at++) {
      if (role !== undefined && lineup.players[at]!.role !== role) continue
      const player = players[living[at]!]!
      scores[player] = Math.max(0, scores[player]!) + RIVALRY * Math.max(1, PRESENCE + lineup.players[at]!.strength)
    }
    let total = 0
    for (let player = 0; player < scores.length; player++) total += Math.exp(scores[player]!)
    return total > 0 ? Math.exp(scores[players[seat]!]!) / total : 0
  }

  /** It keeps a table of careful players from waiting for ever. */
  private urge(living: readonly Seat[]): number {
    const { impatience, seat, players, isFreeForAll } = this.standing
    if (impatience === 0) return 0
    const isOpenSeason = isFreeForAll || living.length === 2
    const isEnemy = (role: number) =>
      role === SHERIFF ? this.role === OUTLAW : role === RENEGADE || sideOf(role) !== sideOf(this.role)
    let strength = 0
    living.forEach((each, at) => {
      if (players[each] !== players[seat] && (isOpenSeason || isEnemy(lineup.players[at]!.role)))
        strength += PRESENCE + lineup.players[at]!.strength
    })
    return -RESTLESSNESS * impatience * strength
  }
}
