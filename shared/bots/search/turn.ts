import { described } from '../../engine/knowledge-kit'
import type { Action, Prompt } from '../../engine/public'
import { SHOT_BACK } from '../memory/hands'
import { candidatesOf, keyOf, purposeOf, type Candidate } from './candidates'
import type { Comparison, Scored } from './compare'

/** A turn plays its worthwhile moves in this order, so that each is made with the most knowledge and the best chance. */
const STAGES = ['draw', 'take', 'attack', 'shot', 'heal', 'gear', 'trap', 'paid'] as const
type Stage = (typeof STAGES)[number]

/** Chooses the next move of a play phase. */
export class TurnPlan {
  private readonly legal: Candidate[]
  private readonly candidates: Candidate[]
  private readonly scores = new Map<Stage, Scored[]>()

  constructor(
    private readonly comparison: Comparison,
    private readonly prompt: Prompt,
    shortlist: Candidate[],
  ) {
    this.legal = candidatesOf(prompt.actions, comparison.ahead.taste)
    const open = shortlist.length > 0 ? [...shortlist, ...this.winning(shortlist)] : this.legal
    this.candidates = open.filter(({ move }) => move.verb !== 'end')
  }

  /** Undefined when it is best to end the turn. */
  next(): Scored | undefined {
    for (const stage of STAGES) {
      const scored = this.scored(stage)
      const all = stage === 'take' ? [...scored.map((each) => this.withAttack(each)), ...this.openers()] : scored
      const worthwhile = all.filter(({ gain }) => gain > this.comparison.mood.worthwhile)
      if (worthwhile.length === 0) continue
      const best = this.comparison.best(worthwhile)!
      return (best.purpose === 'attack' && stage !== 'paid' && this.before(best)) || this.unlessPayment(best)
    }
    return undefined
  }

  /** The attacks that could end the game at once, which a shortlist may have missed. */
  private winning(shortlist: Candidate[]): Candidate[] {
    const { ahead } = this.comparison
    if (!ahead.table.state.players.some(({ life }, seat) => life === 1 && seat !== ahead.seat)) return []
    const listed = shortlist.map(({ move }) => keyOf(move))
    return this.legal
      .filter(({ move, purpose }) => purpose === 'attack' && !listed.includes(keyOf(move)))
      .filter(({ move }) => ahead.glance([move]).game.state.winners?.includes(ahead.seat))
  }

  /** A later move that is better made ahead of an attack, such as a Beer that the kill would leave useless. */
  private before(attack: Scored): Scored | undefined {
    const { comparison } = this
    // A move that loses by itself, such as one that robs a friend, is not made on the strength of its order.
    const isOpen = ({ gain, move }: Scored) => gain > 0 && !move.pay?.some((card) => card === attack.move.card)
    const stages: Stage[] = comparison.ahead.costsOtherCards(attack.glance)
      ? ['heal', 'gear', 'paid']
      : ['heal', 'paid']
    for (const stage of stages) {
      if (comparison.ahead.isSpent) break
      const later = comparison.best(this.scored(stage).filter(isOpen))
      if (later && comparison.gainOfHurrying(later.move, attack) > comparison.mood.worthwhile) return later
    }
    return undefined
  }

  /** A card is not played for a small gain when it is needed to pay for a greater one. */
  private unlessPayment(best: Scored): Scored {
    const isPaidWithIt = ({ move }: Candidate) => move.pay?.some((card) => card === best.move.card)
    if (!this.candidates.some(isPaidWithIt)) return best
    const chosen = this.comparison.best([best, ...this.scored('paid').filter(isPaidWithIt)])!
    return chosen.gain > this.comparison.mood.worthwhile ? chosen : best
  }

  private stageOf({ action: { pay, card, as, verb }, purpose }: Candidate): Stage {
    const { weights } = this.comparison.ahead
    if (pay || purpose === undefined) return 'paid'
    // A card that could answer a Duel stays in the hand until the Duel is over.
    if (purpose === 'attack' && verb === 'play' && card && (as || weights.card(card).answerSort === SHOT_BACK))
      return 'shot'
    return purpose === 'defend' ? 'gear' : purpose
  }

  private scored(stage: Stage): Scored[] {
    const due = () => this.candidates.filter((candidate) => this.stageOf(candidate) === stage)
    const scored = this.scores.get(stage) ?? this.comparison.score(due(), { mustGain: true })
    this.scores.set(stage, scored)
    return scored
  }

  private isAimedAttack(action: Action): boolean {
    const purpose = purposeOf(this.comparison.ahead.weights.rules, action)
    return purpose === 'attack' || purpose === 'take'
  }

  /** Moves that make an attack possible, such as laying a gun, with what the attack would add. */
  private openers(): Scored[] {
    const isHeldUp = ({ blocked, targets }: Action) => blocked ?? targets?.some((target) => target.blocked)
    if (!this.prompt.actions.some((action) => this.isAimedAttack(action) && isHeldUp(action))) return []
    const legal = new Set(this.legal.map(({ move }) => keyOf(move)))
    return [...this.scored('gear'), ...this.scored('take')].flatMap((first) => {
      const extra = first.glance.isCertain && !this.comparison.ahead.isSpent ? this.opened(first, legal) : 0
      return extra > this.comparison.mood.worthwhile ? [{ ...first, gain: first.gain + extra }] : []
    })
  }

  /** A taking from a player on their last life is judged by what it adds to the attack that is to follow. */
  private withAttack(first: Scored): Scored {
    const { ahead } = this.comparison
    const { target, card } = first.move
    if (target === undefined || ahead.lifeOf(target) !== 1 || ahead.isSpent) return first
    const attacks = [...this.scored('attack'), ...this.scored('shot')].sort((a, b) => b.gain - a.gain)
    const second = attacks.find(({ move }) => move.target === target && move.card !== card)
    if (!second || second.gain <= 0) return first
    return { ...first, gain: this.comparison.gainOfBoth(first.move, second) - attacks[0]!.gain }
  }

  private opened(first: Scored, legal: Set<string>): number {
    const { seat, taste } = this.comparison.ahead
    const actions = first.glance.game.choices(seat).map(described)
    const attacks = actions.filter((action) => action.targets && this.isAimedAttack(action))
    const hostility = ({ move: { target = seat } }: Candidate) => (target === seat ? 0 : taste.hostility(target))
    const [second] = candidatesOf(attacks, taste)
      .filter((each) => !legal.has(keyOf(each.move)) && hostility(each) > 0)
      .sort((a, b) => hostility(b) - hostility(a))
    if (!second) return 0
    const together = this.comparison.gainOfBoth(first.move, second)
    if (together <= first.gain) return 0
    const rivals = this.scored(this.stageOf(second)).filter(({ move }) => move.card === second.move.card)
    return together - first.gain - Math.max(0, ...rivals.map(({ gain }) => gain))
  }
}
