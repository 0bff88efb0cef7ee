import type { RuleBook } from '../../engine/knowledge-kit'
import type { Action, Move } from '../../engine/public'
import type { Looks } from '../evaluator/enmity'
import { withinOf, type Act, type Effect } from '../memory/acts'
import { DEPUTY } from '../roles'
import { candidatesOf, type Candidate } from './candidates'
import type { LookAhead } from './look-ahead'
import type { Trial } from './trial'

export interface Scored extends Candidate {
  /** The move, and the choice that is to follow it. */
  moves: Move[]
  gain: number
  /** The move as it went when nobody defended. */
  glance: Trial
}

/** What colours one decision. */
export interface Mood {
  random(): number
  /** The most by which it misjudges a move, in cards. */
  error: number
  /** What it would give to pass for a Deputy, in cards. */
  disguise: number
  /** The least that a move in its turn must gain, in cards. */
  worthwhile: number
  /** What it adds to an attack on its quarry, in cards. */
  zeal: number
}

const MOST_GLANCES = 32
const FEW_GLANCES = 8
const MOST_FINALISTS = 4
const MOST_FOLLOW_UPS = 8
/** In cards. A glance sees one world, whose hands can make a good move look a little bad. */
const HOPELESS = -1
/** What harming oneself or a sure friend must gain, in cards. Less could be the evaluator's own error. */
const LOYALTY = 2

function reachFor(rules: RuleBook, { verb, card, as, character }: Action): Act['within'] {
  if (as !== undefined) return withinOf(rules.kind(as), verb !== 'use')
  if (card !== undefined) return withinOf(rules.card(card), verb !== 'use')
  return character === undefined ? undefined : rules.character(character).use?.aim?.within
}

/** Weighs the moves of one decision against each other. */
export class Comparison {
  private readonly foreseen = new Map<string, Looks>()

  constructor(
    readonly ahead: LookAhead,
    readonly mood: Mood,
  ) {}

  /** Glances at each move, and tries the most promising in every world. Those that lose even unopposed can be skipped. */
  score(candidates: Candidate[], { mustGain = false, isOneWorldEnough = false, isBrief = false } = {}): Scored[] {
    let glanced = this.some(candidates).map((candidate) => this.glanceAt(candidate, mustGain))
    if (mustGain) glanced = glanced.filter((each) => !this.isReckless(each))
    const scored = glanced.filter(({ glance }) => glance.isCertain || isOneWorldEnough)
    const open = glanced.filter(
      (each) => !scored.includes(each) && !(mustGain && each.glance.wasResisted && each.gain < HOPELESS),
    )
    open.sort((a, b) => b.gain - a.gain)
    for (const [place, each] of open.slice(0, MOST_FINALISTS).entries()) {
      if (place > 0 && this.ahead.isSpent) break
      scored.push({ ...each, gain: this.ahead.expectedGain(each.moves, each.glance, this.looksAfter(each), isBrief) })
    }
    for (const each of scored) each.gain += this.leaningTo(each)
    return scored
  }

  /** What a move and then another gain together. */
  gainOfBoth(first: Move, second: Candidate): number {
    return this.gainOfAll([first, second.move], second)
  }

  /** What a move gains by coming before an attack, over coming after it or not at all. */
  gainOfHurrying(move: Move, attack: Scored): number {
    const early = this.gainOfBoth(move, attack)
    return early <= attack.gain ? 0 : early - Math.max(attack.gain, this.gainOfAll([attack.move, move], attack))
  }

  best(scored: Scored[]): Scored | undefined {
    const { random, error } = this.mood
    const seeming = scored.map(({ gain }) => gain + error * random())
    return scored[seeming.indexOf(Math.max(...seeming))]
  }

  /** The table judges the player by the `telling` one of the moves. */
  private gainOfAll(moves: Move[], telling: Candidate): number {
    return this.ahead.expectedGain(moves, this.ahead.glance(moves), this.looksAfter(telling)) + this.leaningTo(telling)
  }

  private glanceAt(candidate: Candidate, plansAhead: boolean): Scored {
    const { ahead } = this
    const looks = this.looksAfter(candidate)
    const tried = (moves: Move[]): Scored => {
      const glance = ahead.glance(moves)
      const { move, action, purpose } = candidate
      return { move, action, purpose, moves, glance, gain: ahead.gainOf(glance, looks) }
    }
    const plain = tried([candidate.move])
    if (!plansAhead || !plain.glance.followUp || ahead.isSpent) return plain
    return candidatesOf(plain.glance.followUp, ahead.taste)
      .slice(0, MOST_FOLLOW_UPS)
      .map(({ move }) => tried([candidate.move, move]))
      .reduce((best, each) => (each.gain > best.gain ? each : best), plain)
  }

  /** A few worlds can all miss the unlucky check that would throw the game away. */
  private isReckless({ purpose, move: { target, also = [] }, glance }: Scored): boolean {
    const isAtSheriff = target === undefined || [target, ...also].includes(this.ahead.memory.history.sheriff ?? -1)
    return purpose === 'attack' && isAtSheriff && this.ahead.risksSheriff(glance)
  }

  private some(candidates: Candidate[]): Candidate[] {
    const left = candidates.slice()
    const most = this.ahead.isSpent ? FEW_GLANCES : MOST_GLANCES
    while (left.length > most) left.splice(Math.floor(this.mood.random() * left.length), 1)
    return left
  }

  private effectOf({ move: { take }, purpose }: Candidate): Effect | undefined {
    const freesOfTrap = take !== undefined && take !== 'hand' && this.ahead.weights.card(take).purpose === 'trap'
    if (freesOfTrap || purpose === 'heal') return 'help'
    return purpose === 'attack' || purpose === 'take' || purpose === 'trap' ? purpose : undefined
  }

  /** How the table would read a move. */
  private actOf(candidate: Candidate): Act | undefined {
    const { seat: actor, memory, weights } = this.ahead
    const effect = this.effectOf(candidate)
    const isAimed = candidate.move.target !== undefined
    const { target = effect === 'attack' ? memory.history.sheriff : undefined, take = 'hand' } = candidate.move
    if (!effect || target === undefined || target === actor) return undefined
    const within = reachFor(weights.rules, candidate.action)
    return { actor, target, effect, isAimed, within, isFromPlay: take !== 'hand' }
  }

  /** What the table would make of everyone after a move. */
  private looksAfter(candidate: Candidate): Looks {
    const act = this.actOf(candidate)
    if (!act) return this.ahead.looksAfter()
    const key = `${act.effect} ${act.target} ${act.isAimed} ${act.within} ${act.isFromPlay}`
    const looks = this.foreseen.get(key) ?? this.ahead.looksAfter(act)
    this.foreseen.set(key, looks)
    return looks
  }

  /** What counts for or against a move besides the position that it leads to. */
  private leaningTo(candidate: Candidate): number {
    const { purpose, move } = candidate
    const isHunt = purpose === 'attack' && move.target !== undefined && this.ahead.isQuarry(move.target)
    return this.coverLostBy(candidate) - this.reluctanceAt(candidate) + (isHunt ? this.mood.zeal : 0)
  }

  private reluctanceAt(candidate: Candidate): number {
    const effect = this.effectOf(candidate)
    const { target } = candidate.move
    return effect && effect !== 'help' && target !== undefined ? LOYALTY * this.ahead.friendshipWith(target) ** 2 : 0
  }

  /** A bluff holds back what would give it away. It never turns on a friend. */
  private coverLostBy(candidate: Candidate): number {
    const { ahead, mood } = this
    if (mood.disguise === 0) return 0
    const cover = ({ odds }: Looks) => odds[ahead.seat]![DEPUTY]!
    return mood.disguise * Math.min(0, cover(this.looksAfter(candidate)) / cover(ahead.looksAfter()) - 1)
  }
}
