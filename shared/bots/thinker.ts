import type { Knowledge, RuleBook } from '../engine/knowledge-kit'
import type { GameEvent, GameView, Hint, Move, Prompt } from '../engine/public'
import { askedIn, luckFor, type Bot } from './bot'
import { Weights } from './evaluator/weights'
import { Instinct } from './instinct/instinct'
import type { Learnt } from './instinct/learnt'
import { Memory } from './memory/memory'
import { reasonFor } from './reasons'
import { DEPUTY } from './roles'
import { purposeOf, type Candidate } from './search/candidates'
import { choose, obviousMove, type Chosen } from './search/choose'
import { Comparison } from './search/compare'
import { LookAhead, type Effort } from './search/look-ahead'
import { sensibleMove } from './sensible'
import type { Tuning } from './tuning'

/** What sets one level apart from another. */
export interface Skill extends Effort {
  tuning: Tuning
  /** It narrows the choice in a game of three. */
  instinct: Learnt | undefined
  /** How much a public act counts as evidence of a role: 1 is all that it is worth. */
  trust: number
  /** The most by which it misjudges a choice, in cards. */
  error: number
  /** The same for an answer to a threat, where a slip would look like a fault. */
  answerError: number
  /** The least that a move in its turn must gain, in cards, so that the evaluator's own error does not pass for a gain. */
  worthwhile: number
  /** What it adds to an attack on its quarry, in cards. Where holding fire is as good, people expect the shot. */
  zeal: number
  /** The share of games in which it starts by hiding its role. */
  bluffs: { outlaw: number; renegade: number }
}

/** An Outlaw drops the act after this many rounds, and any bluffer once the table has seen through it. */
const OUTLAW_BLUFF_ROUNDS = 2
const SEEN_THROUGH = 0.1
/** What a bluffer would give for its cover, in cards. */
const DISGUISE = 6
/** Far more events than a turn has. Beyond them a bot only ends it, so that no loop of moves can go on for ever. */
const LONGEST_TURN = 600

/** The bot behind `normal`, `hard` and hints. */
export class Thinker implements Bot {
  private readonly memory: Memory

  constructor(
    private readonly rules: RuleBook,
    private readonly skill: Skill,
    private readonly seed: number,
  ) {
    this.memory = new Memory(rules, skill.tuning.clues, skill.trust)
  }

  observe(events: readonly GameEvent[]): void {
    for (const event of events) this.memory.note(event)
  }

  decide(view: GameView, know: () => Knowledge): Move {
    return this.think(view, know).move
  }

  explain(view: GameView, know: () => Knowledge): Hint {
    const { move, glance } = this.think(view, know)
    return { move, reason: reasonFor({ rules: this.rules, view, memory: this.memory, move, glance }) }
  }

  private think(view: GameView, know: () => Knowledge): Chosen {
    const { prompt } = askedIn(view)
    const { rules, skill, memory } = this
    const obvious = obviousMove(prompt)
    if (obvious || memory.history.turn.events > LONGEST_TURN) return { move: obvious ?? sensibleMove(view) }
    // A pass in a window leaves the prompt's id as it was, so the turn counts too.
    const random = luckFor(this.seed + memory.history.turns, prompt.id)
    const ahead = new LookAhead(Weights.of(rules, skill.tuning), know(), memory, skill, random)
    const error = prompt.question?.shape === 'answer' ? skill.answerError : skill.error
    const { worthwhile, zeal } = skill
    const mood = { random, error, worthwhile, zeal, disguise: this.isUndercover(view) ? DISGUISE : 0 }
    return choose(new Comparison(ahead, mood), prompt, this.shortlist(ahead, prompt)) ?? { move: sensibleMove(view) }
  }

  /** Only the look ahead can be trusted with the last life, and only it grows impatient. */
  private shortlist(ahead: LookAhead, prompt: Prompt): Candidate[] {
    const { rules, skill, memory } = this
    const isLastLife = prompt.question?.shape === 'answer' && ahead.lifeOf(ahead.seat) <= 1
    if (!skill.instinct || isLastLife || ahead.impatience > 0) return []
    return Instinct.of(rules, skill.instinct)
      .shortlist(ahead.table, ahead.seat, memory.feuds, prompt)
      .map(({ move, action }) => ({ move, action, purpose: purposeOf(rules, action) }))
  }

  private isUndercover(view: GameView): boolean {
    const { seat, role } = askedIn(view).me
    const sheriff = view.players.find((player) => player.role === 'sheriff')
    if (!sheriff || (role !== 'outlaw' && role !== 'renegade')) return false
    if (luckFor(this.seed, -1)() >= this.skill.bluffs[role]) return false
    const isTimeToStrike = this.memory.history.turns > OUTLAW_BLUFF_ROUNDS * view.players.length || sheriff.life <= 3
    if (role === 'outlaw' ? isTimeToStrike : !this.memory.outlawsLive) return false
    return this.memory.odds[seat]![DEPUTY]! > SEEN_THROUGH
  }
}
