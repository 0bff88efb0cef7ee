import { abilityActions, anyLegal } from './actions/describe'
import { useAbility } from './actions/perform'
import { push, type Asking, type Effects } from './frame'
import { refillEmptyHands } from './frames/hold'
import { isLegal, type Move, type Prompt, type Question, type Seat } from './public'
import type { EventRecord } from './records'
import type { RuleBook } from './rule-book'
import { announceRoles, dealtState, offerCharacters, type SetUp } from './set-up'
import { cloneState, type Frame, type GameState } from './state'
import { emit, playerAt, type Table } from './table'

export type Refusal = 'stale-prompt' | 'illegal-move'

interface Pending {
  frame: Frame
  ask: Asking<Frame>
  question: Question
  seats: Seat[]
  prompts: (Prompt | undefined)[]
}

/** Runs the stack of pending effects until somebody must be asked, and takes their moves. */
export class Game implements Table {
  readonly records: EventRecord[] = []
  private pending?: Pending

  /** Plays on in the given state. If a rule has changed since it was saved, a question may close by itself. */
  constructor(
    readonly rules: RuleBook,
    readonly state: GameState,
  ) {
    this.run([])
  }

  static deal(rules: RuleBook, setUp: SetUp): Game {
    const game = new Game(rules, dealtState(rules, setUp))
    announceRoles(game)
    game.run(offerCharacters(game))
    return game
  }

  clone(): Game {
    return new Game(this.rules, cloneState(this.state))
  }

  /** Who must act. Nobody, once the game is over. */
  get waiting(): Seat[] {
    return this.pending?.seats ?? []
  }

  get question(): Question | undefined {
    return this.pending?.question
  }

  /** What has happened since this was last called. */
  takeEvents(): EventRecord[] {
    return this.records.splice(0)
  }

  prompt(seat: Seat): Prompt | undefined {
    const { pending } = this
    const player = this.state.players[seat]
    if (!pending || !player || player.dead) return undefined
    return (pending.prompts[seat] ??= this.describe(pending, seat))
  }

  /** The question that an attack on everyone will put to this player when it reaches them. */
  upcoming(seat: Seat): Prompt | undefined {
    if (playerAt(this, seat).dead || this.waiting.includes(seat)) return undefined
    for (const queued of this.state.stack) {
      const frame = queued.seat === seat && this.rules.frame(queued.type).rules.foresee?.(this, queued)
      const pending = frame && this.asked(frame, this.rules.frame(frame.type).rules.ask)
      if (!pending) continue
      const { ask, question } = pending
      return { id: playerAt(this, seat).moves, question, actions: ask.actions(this, pending.frame, seat) }
    }
    return undefined
  }

  /** Makes a move in place, or refuses it and changes nothing. */
  apply(seat: Seat, promptId: number, move: Move): Refusal | undefined {
    const prompt = this.prompt(seat)
    if (!this.pending || prompt?.id !== promptId) return 'stale-prompt'
    if (!isLegal(prompt, move)) return 'illegal-move'
    playerAt(this, seat).moves++
    this.run(this.effectsOf(this.pending, seat, move))
    return undefined
  }

  /** Lets effects happen ahead of those that are pending. */
  run(effects: Effects): void {
    push(this, effects)
    this.pending = undefined
    for (let frame = this.state.stack.at(-1); frame; frame = this.state.stack.at(-1)) {
      refillEmptyHands(this)
      const { rules } = this.rules.frame(frame.type)
      const isDropped = playerAt(this, frame.seat).dead && !rules.outlivesSeat
      if (!isDropped && (this.pending = this.asked(frame, rules.ask))) return
      this.state.stack.pop()
      const next = isDropped ? undefined : rules.resolve?.(this, frame)
      if (next) push(this, next)
    }
  }

  private asked(frame: Frame, ask: Asking<Frame> | undefined): Pending | undefined {
    const question = ask?.question(this, frame)
    return ask && question && { frame, ask, question, seats: ask.seats?.(frame) ?? [frame.seat], prompts: [] }
  }

  private describe({ frame, ask, question, seats }: Pending, seat: Seat): Prompt | undefined {
    const id = playerAt(this, seat).moves
    const anyTime = abilityActions(this, seat, 'any-time')
    if (!seats.includes(seat)) return ask.interruptible && anyLegal(anyTime) ? { id, actions: anyTime } : undefined
    const actions = ask.actions(this, frame, seat)
    return { id, question, actions: anyTime.length > 0 ? [...actions, ...anyTime] : actions }
  }

  private effectsOf({ frame, ask, question }: Pending, seat: Seat, move: Move): Effects {
    const { verb, character = '' } = move
    if (verb === 'ability' && this.rules.character(character).use?.anyTime) return useAbility(this, seat, move)
    this.state.stack.pop()
    if (verb !== 'pass') return ask.answer(this, frame, move, seat)
    emit(this, { type: 'pass', seat, question: question.kind })
    return this.rules.frame(frame.type).rules.resolve?.(this, frame) ?? []
  }
}
