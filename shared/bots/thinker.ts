import type { GameEvent, GameView, Hint, Move } from '../engine/public'
import { askedIn, luckFor, type Bot } from './bot'
import { choose } from './judgement/choose'
import type { Option } from './judgement/option'
import { Outlook } from './judgement/outlook'
import { reasonFor } from './judgement/reasons'
import { Memory } from './memory/memory'
import { playerAt, sheriffOf } from './seats'
import type { Tuning } from './weights'

/** What sets one level apart from another. */
export interface Temperament {
  tuning: Tuning
  /** How much a public act counts as evidence of a role: 1 is all that it is worth. */
  trust: number
  /** Whether it remembers the cards that it saw go into a hand, and who failed to dodge. */
  readsHands: boolean
  /** The most by which it misjudges a choice, in cards. */
  whim: number
  /** The share of games in which it starts by hiding its role. */
  bluffs: { outlaw: number; renegade: number }
}

/** An Outlaw drops the act after this many rounds, and any bluffer once the table has seen through it. */
const OUTLAW_BLUFF_ROUNDS = 2
const SEEN_THROUGH = 0.1

/** The bot behind `normal`, `hard` and hints. */
export class Thinker implements Bot {
  private readonly memory: Memory

  constructor(
    private readonly temperament: Temperament,
    private readonly seed: number,
  ) {
    this.memory = new Memory(temperament.trust)
  }

  observe(events: readonly GameEvent[]): void {
    for (const event of events) this.memory.note(event)
  }

  decide(view: GameView): Move {
    return this.think(view).option.move
  }

  explain(view: GameView): Hint {
    const { outlook, option } = this.think(view)
    return { move: option.move, reason: reasonFor(outlook, option) }
  }

  private think(view: GameView): { outlook: Outlook; option: Option } {
    const { me, prompt } = askedIn(view)
    const { tuning, readsHands, whim } = this.temperament
    // With no Sheriff everyone hunts one player and fears another, as an Outlaw does.
    const weights = tuning.weights[sheriffOf(view) === undefined ? 'outlaw' : me.role]
    const outlook = new Outlook(
      { view, me, memory: this.memory, weights, undercover: this.isUndercover(view) },
      readsHands,
    )
    const luck = luckFor(this.seed, prompt.id)
    return { outlook, option: choose(outlook, tuning, prompt, () => whim * luck()) }
  }

  private isUndercover(view: GameView): boolean {
    const { seat, role } = askedIn(view).me
    const sheriff = sheriffOf(view)
    if (sheriff === undefined || (role !== 'outlaw' && role !== 'renegade')) return false
    if (luckFor(this.seed, -1)() >= this.temperament.bluffs[role] || this.memory.outlawsLeft <= 0) return false
    const isTimeToStrike =
      this.memory.turns > OUTLAW_BLUFF_ROUNDS * view.players.length || playerAt(view, sheriff).life <= 3
    if (role === 'outlaw' && isTimeToStrike) return false
    return (this.memory.odds()[seat]?.deputy ?? 0) > SEEN_THROUGH
  }
}
