import { cardsInHand, controllerOf, livingFrom, type Game, type Knowledge } from '../../engine/knowledge-kit'
import type { Move, Role, Seat } from '../../engine/public'
import { looksOf, type Looks } from '../evaluator/enmity'
import { Evaluator, isFreeForAll } from '../evaluator/evaluator'
import { byWorth, measure, type Gauge, type Thrift } from '../evaluator/measure'
import { AT, ROW } from '../evaluator/measures'
import type { Weights } from '../evaluator/weights'
import type { Act } from '../memory/acts'
import type { Memory } from '../memory/memory'
import { oddsOf, type Case } from '../memory/role-belief'
import { numberOf } from '../roles'
import type { Taste } from './candidates'
import { tryMoves, type Trial } from './trial'
import { Worlds } from './worlds'

export interface Effort {
  /** How many worlds a move is tried in. */
  worlds: number
  /** Whether it remembers the cards that it saw go into a hand, and who failed to dodge. */
  readsHands: boolean
  thrift: Thrift
  /** How much the evaluator's network counts. The search seeks out whatever it overrates. */
  say: number
}

/** A way for the roles to lie that is less likely than this is left out. */
const LEAST_LIKELY = 0.001
/** The share of the world in which nobody defends. It stands for the bad luck that a few worlds would miss. */
const UNOPPOSED = 0.03
/** Enough where the others' luck is the same whatever the player does. */
const FEW_WORLDS = 2
// Work is counted in steps of the engine and not by a clock, so that a decision is the same on every machine.
const MOST_WORK = 360
/** Each set beyond the first two has rules to ask, and makes a step this much dearer. */
const WORK_A_SET = 0.1
/** What it takes to copy and to measure a world. */
const TRIAL_WORK = 3
/** What a card counts for at the least, in the logarithm of the odds of winning. */
const LEAST_UNIT = 0.04
/** After this many turns with no elimination, a bot begins to act on weaker suspicions. */
const PATIENCE = 40
/** Who hunts whom, in a mode that does not say. */
const HUNTED: Partial<Record<Role, Role>> = { outlaw: 'sheriff' }

function likelyCases(cases: Case[]): Case[] {
  const total = (some: Case[]) => some.reduce((sum, { weight }) => sum + weight, 0)
  const least = Math.min(LEAST_LIKELY, 0.5 / cases.length) * total(cases)
  const likely = cases.filter(({ weight }) => weight >= least)
  const sum = total(likely)
  return likely.map(({ roles, weight }) => ({ roles, weight: weight / sum }))
}

/** The trials of a move that leave the same players alive, with the sum of what they changed. */
interface Outcome {
  game: Game
  weight: number
  change: Float64Array
}

/** One decision's worlds, and what moves gain in them. A gain is in units of the player's own strength. */
export class LookAhead {
  readonly seat: Seat
  readonly taste: Taste
  /** What the table would make of everyone after an act of the player's. */
  readonly looksAfter: (act?: Act) => Looks
  /** It grows from 0 while nobody is eliminated. */
  readonly impatience: number
  private work = 0
  private readonly dearness: number
  private readonly worlds: Worlds
  private readonly gauge: Gauge
  private readonly evaluator: Evaluator
  private readonly starts: Float64Array[] = []
  /** The mean of `starts`. */
  private readonly start: Float64Array
  private readonly rows: Float64Array
  private readonly before: number
  private readonly unit: number

  constructor(
    readonly weights: Weights,
    knowledge: Knowledge,
    readonly memory: Memory,
    effort: Effort,
    random: () => number,
  ) {
    const seat = (this.seat = knowledge.viewer)
    const { rules } = weights
    this.dearness = 1 + WORK_A_SET * Math.max(0, knowledge.sets.length - 2)
    const { role, inPlay } = knowledge.players[seat]!
    const cases = likelyCases(memory.belief.seenBy(seat, numberOf(role)))
    this.worlds = new Worlds(
      weights,
      knowledge,
      cases,
      effort.readsHands ? memory.hands : undefined,
      effort.worlds,
      random,
    )
    const game = this.table
    const living = livingFrom(game, 0)
    const isFree = isFreeForAll(game)
    const hand = cardsInHand(game, seat)
    const shape = game.question?.shape
    const thrift = shape === 'turn' || shape === 'answer' ? effort.thrift : undefined
    const foresee = memory.foresee(seat, shape === 'turn')
    this.looksAfter = (act) => (act ? looksOf(game, foresee(act), isFree) : this.gauge.looks)
    const odds = oddsOf(cases, knowledge.players.length)
    // Outlaws and Renegades who take the law lightly turn on each other, and win no more for it.
    const isLaw = role === 'sheriff' || role === 'deputy'
    const others = isLaw ? [...odds.keys()].filter((other) => other !== seat) : []
    const careless = memory.habits.carelessness(weights.tuning.habits, others)
    this.gauge = { weights, careless, looks: looksOf(game, foresee(), isFree), chooser: { seat, hand, inPlay, thrift } }
    this.impatience = Math.max(0, memory.history.turnsSinceElimination / PATIENCE - 1)
    const players = knowledge.players.map((_, each) => controllerOf(game, each))
    const { variants = [] } = knowledge
    this.evaluator = new Evaluator({
      weights,
      seat,
      cases,
      living,
      players,
      variants,
      isFreeForAll: isFree,
      impatience: this.impatience,
      say: effort.say,
    })
    const { enmity } = looksOf(game, { odds, seeming: [] }, isFree)
    const hostility = (other: Seat) => enmity[seat * knowledge.players.length + other]!
    this.taste = { rules, cheapest: byWorth(game, weights, seat, hand).reverse(), hostility }

    this.start = new Float64Array(players.length * ROW)
    for (let world = 0; world < effort.worlds; world++) {
      const rows = (this.starts[world] = measure(this.worlds.at(world), this.gauge))
      for (let at = 0; at < rows.length; at++) this.start[at]! += rows[at]! / effort.worlds
    }
    this.before = this.evaluator.valueOf(this.start, game)
    this.rows = this.start.slice()
    this.rows[seat * ROW + AT.named] = this.start[seat * ROW + AT.named]! + 1
    const least = LEAST_UNIT * Math.abs(this.before * (1 - this.before))
    this.unit = Math.max(this.evaluator.valueOf(this.rows, game) - this.before, least, 1e-12)
  }

  /** Whether the decision has had its share of work, so that the rest must be brief. */
  get isSpent(): boolean {
    return this.work * this.dearness > MOST_WORK
  }

  /** A world in which to read what is public, and the player's own hand. */
  get table(): Game {
    return this.worlds.at(0)
  }

  lifeOf(seat: Seat): number {
    return this.table.state.players[seat]!.life
  }

  /** Whether a trial on the player's last life drew from the deck and cost them no card, so that only luck saved them. */
  isGamble({ game: { state: after } }: Trial): boolean {
    const { deck, players } = this.table.state
    const { life, ghost, hand } = players[this.seat]!
    const isKept = (card: string) => after.players[this.seat]!.hand.includes(card)
    return life <= 1 && !ghost && after.deck.length !== deck.length && hand.every(isKept)
  }

  /** Whether a trial cost the player more of their hand than the card that they played. */
  costsOtherCards({ game }: Trial): boolean {
    return cardsInHand(game, this.seat).length < cardsInHand(this.table, this.seat).length - 1
  }

  /** Whether a trial left a Sheriff whom the player needs on their last life, and turned cards that may have saved them. */
  risksSheriff({ game: { state: after } }: Trial): boolean {
    const { deck, players } = this.table.state
    const sheriff = players.findIndex(({ role, life, dead }) => role === 'sheriff' && life === 1 && !dead)
    if (sheriff < 0 || sheriff === this.seat || this.friendshipWith(sheriff) < 1) return false
    return after.deck.length !== deck.length && !after.players[sheriff]!.dead
  }

  /** Whether the rules have the player hunt this one: an Outlaw the Sheriff, or with three players each the next. */
  isQuarry(other: Seat): boolean {
    const { rules, state } = this.table
    const { role } = state.players[this.seat]!
    const quarry = role && (rules.mode(state.mode).targets ?? HUNTED)[role]
    return quarry !== undefined && quarry === state.players[other]!.role
  }

  friendshipWith(other: Seat): number {
    return this.evaluator.friendshipWith(other, this.lifeOf(other))
  }

  /** The moves in one world, in which nobody else defends. */
  glance(moves: Move[]): Trial {
    return this.tried(0, moves, true)
  }

  /** What a glance gains. `looks` is what the table would then make of everyone. */
  gainOf(glance: Trial, looks: Looks): number {
    const outcomes: Outcome[] = []
    this.count(outcomes, glance.game, 0, 1, looks)
    return this.total(outcomes)
  }

  /** What the moves gain over all the worlds. */
  expectedGain(moves: Move[], glance: Trial, looks: Looks, isBrief = false): number {
    if (glance.isCertain) return this.gainOf(glance, looks)
    const outcomes: Outcome[] = []
    const count = isBrief || this.isSpent ? Math.min(FEW_WORLDS, this.worlds.count) : this.worlds.count
    const share = (glance.wasResisted ? 1 - UNOPPOSED : 1) / count
    this.count(outcomes, glance.game, 0, glance.wasResisted ? UNOPPOSED : share, looks)
    for (let world = glance.wasResisted ? 0 : 1; world < count; world++) {
      this.count(outcomes, this.tried(world, moves, false).game, world, share, looks)
    }
    return this.total(outcomes)
  }

  private tried(world: number, moves: Move[], isUnopposed: boolean): Trial {
    const trial = tryMoves(this.weights, this.worlds.at(world), this.seat, moves, isUnopposed)
    this.work += TRIAL_WORK + trial.steps
    return trial
  }

  /** Only the change counts, so that what one world happens to have dealt the others does not. */
  private count(outcomes: Outcome[], game: Game, world: number, weight: number, looks: Looks): void {
    const { players, winners } = game.state
    const isAlike = ({ game: { state } }: Outcome) =>
      state.winners?.[0] === winners?.[0] && state.players.every(({ dead }, seat) => dead === players[seat]!.dead)
    let outcome = outcomes.find(isAlike)
    if (!outcome) outcomes.push((outcome = { game, weight: 0, change: new Float64Array(this.start.length) }))
    const start = this.starts[world]!
    const rows = measure(game, { ...this.gauge, looks }, this.rows.fill(0))
    const { change } = outcome
    for (let at = 0; at < rows.length; at++) change[at]! += weight * (rows[at]! - start[at]!)
    outcome.weight += weight
  }

  private total(outcomes: Outcome[]): number {
    const { rows, start } = this
    let value = 0
    for (const { game, weight, change } of outcomes) {
      for (let at = 0; at < rows.length; at++) rows[at] = start[at]! + change[at]! / weight
      value += weight * this.evaluator.valueOf(rows, game)
    }
    return (value - this.before) / this.unit
  }
}
