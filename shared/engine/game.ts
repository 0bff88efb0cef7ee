import { Roster } from './abilities/roster'
import { betweenEffects, nextTriggered, triggered } from './abilities/windows'
import { allDescribed, anyLegal, described } from './actions/describe'
import { actionOf, Offer, type Choice } from './actions/offer'
import { perform } from './actions/perform'
import { abilityChoices, addAbilityChoices, ANY_TIME } from './actions/table-choices'
import { controllerOf, emit, given, movesOf, playerAt, sharesHand, type GameContext } from './context'
import { changed, NOTHING, push, type Asking, type Effects, type FrameRules } from './frame'
import { completes, isSameAction, type Move, type Prompt, type Question, type Seat, type Source } from './public'
import type { EventRecord } from './records'
import type { RuleBook } from './rule-book'
import { dealtState, layOut, offerCharacters, type SetUp } from './set-up'
import { cloneState, type Frame, type GameState } from './state'

export type Refusal = 'stale-prompt' | 'illegal-move'

interface Pending {
  frame: Frame
  rules: FrameRules<Frame>
  ask: Asking<Frame>
  question: Question
  isTimed: boolean
  seats: Seat[]
  /** The choices of the last player who was looked at. */
  listed: { seat: Seat; choices: Choice[]; prompt: Prompt | undefined } | undefined
}

/** Runs the stack of pending effects until somebody must be asked, and takes their moves. */
export class Game implements GameContext {
  readonly roster: Roster
  records: EventRecord[] | undefined
  private pending: Pending | undefined

  /**
   * Plays on in the given state. If a rule has changed since it was saved, a question may close by itself.
   * A `lean` game records no events. The roster of a game that is `alike` in all that is public saves work.
   */
  constructor(
    readonly rules: RuleBook,
    readonly state: GameState,
    lean = false,
    alike?: Roster,
  ) {
    this.roster = new Roster(rules, state)
    if (alike) this.roster.adopt(alike)
    this.records = lean ? undefined : []
    this.run(NOTHING)
  }

  static deal(rules: RuleBook, setUp: SetUp, lean = false): Game {
    const game = new Game(rules, dealtState(rules, setUp), lean)
    layOut(game, setUp.people)
    game.run(offerCharacters(game))
    return game
  }

  clone(lean = !this.records): Game {
    return new Game(this.rules, cloneState(this.state), lean, lean ? this.roster : undefined)
  }

  /** Who must act. Nobody, once the game is over. */
  get waiting(): Seat[] {
    return this.pending?.seats ?? []
  }

  get question(): Question | undefined {
    return this.pending?.question
  }

  /** Which of a player's seats they move as now. */
  seatToMove(seat: Seat): Seat {
    if (!this.roster.hasSharedHands) return seat
    const asked = this.waiting.find((each) => sharesHand(this, each, seat))
    return asked ?? this.rules.mode(this.state.mode).leadOf?.(this, seat) ?? seat
  }

  /** What has happened since this was last called. */
  takeEvents(): EventRecord[] {
    const { records = [] } = this
    this.records &&= []
    return records
  }

  /** What a player can choose from, with nothing worked out yet. `described` does that for one choice. */
  choices(seat: Seat): readonly Choice[] {
    return this.listing(seat)?.choices ?? NOTHING
  }

  prompt(seat: Seat): Prompt | undefined {
    const listed = this.listing(seat)
    if (!listed || !this.pending || listed.choices.length === 0) return undefined
    const question = this.pending.seats.includes(seat) ? this.pending.question : undefined
    return (listed.prompt ??= { id: movesOf(this, seat), question, actions: allDescribed(listed.choices) })
  }

  /** The question that an attack on everyone will put to this player when it reaches them. */
  upcoming(seat: Seat): Prompt | undefined {
    // What a shared hand can answer with depends on the answers before.
    if (this.roster.hasSharedHands) return undefined
    if (playerAt(this, seat).dead || (this.waiting.includes(seat) && !this.pending?.isTimed)) return undefined
    for (const queued of this.state.stack) {
      const frame = queued.seat === seat && this.rules.frame(queued.type).rules.foresee?.(this, queued)
      const pending = frame && this.asked(frame, this.rules.frame(frame.type).rules)
      if (!pending) continue
      const { ask, question } = pending
      return {
        id: movesOf(this, seat),
        question,
        actions: allDescribed(ask.actions(this, pending.frame, seat)),
      }
    }
    return undefined
  }

  /** Makes a move in place, or refuses it and changes nothing. */
  apply(seat: Seat, promptId: number, move: Move): Refusal | undefined {
    const choices = this.choices(seat)
    if (choices.length === 0 || movesOf(this, seat) !== promptId) return 'stale-prompt'
    const choice = choices.find((each) => isSameAction(actionOf(each), move))
    if (!choice || !completes(described(choice), move)) return 'illegal-move'
    this.step(seat, choice, move)
    return undefined
  }

  /** Makes a move that is known to complete one of the player's present choices. */
  step(seat: Seat, choice: Choice, move: Move): void {
    const pending = given(this.pending)
    // Letting a window go by must look the same as not having been able to use it.
    if (pending.isTimed && move.verb === 'pass') return
    if (pending.isTimed) this.outdatePrompts(pending)
    else playerAt(this, controllerOf(this, seat)).moves++
    if (choice instanceof Offer) return this.takeUp(pending, choice, move)
    const { frame, rules, ask, question } = pending
    this.state.stack.pop()
    if (move.verb !== 'pass') return this.run(ask.answer?.(this, frame, move, seat) ?? NOTHING)
    emit(this, { type: 'pass', seat, question: question.kind })
    this.run(rules.resolve?.(this, frame) ?? NOTHING)
  }

  /** Lifts what would keep a player whose time is up from a harmless move. */
  timeIsUp(seat: Seat): void {
    this.run(triggered(this, seat, 'timeIsUp', {}))
  }

  /** The people have found a player guilty under a rule that they judge. False if that can no longer be. */
  uphold(source: Source, seat: Seat): boolean {
    const { byVote } = this.rules.kind(source)
    if (this.state.winners || !byVote?.mayAccuse(this, seat)) return false
    byVote.carried(this, seat)
    this.run(NOTHING)
    return true
  }

  /** Ends a timed question in which nobody has acted. */
  closeWindow(): void {
    const pending = given(this.pending)
    const { frame, rules } = pending
    if (!pending.isTimed) throw new Error('No window is open')
    this.outdatePrompts(pending)
    this.state.stack.pop()
    this.run(rules.resolve?.(this, frame) ?? NOTHING)
  }

  /** Lets effects happen ahead of those that are pending. */
  run(effects: Effects): void {
    const { state, roster } = this
    push(this, effects)
    this.pending = undefined
    while (state.stack.length > 0) {
      roster.distances = undefined
      if ((state.turn.number > 0 || state.turn.reached !== undefined) && roster.polling.length > 0)
        push(this, betweenEffects(this))
      const frame = state.stack[state.stack.length - 1] as Frame
      const { rules } = this.rules.frame(frame.type)
      const { seat } = frame
      if (playerAt(this, seat).dead && !rules.outlivesSeat) state.stack.pop()
      else if (rules.window && this.interrupts(frame, seat, rules.window)) continue
      else if ((this.pending = this.asked(frame, rules))) return
      else {
        state.stack.pop()
        const next = rules.resolve?.(this, frame)
        if (next) push(this, next)
      }
    }
  }

  /** A move that comes too late for a window must not answer the player's next question. */
  private outdatePrompts({ seats }: Pending): void {
    for (const seat of seats) playerAt(this, controllerOf(this, seat)).moves++
  }

  /** Lets the next ability act in a frame's window. The frame comes up again after its effects. */
  private interrupts(frame: Frame, seat: Seat, window: NonNullable<FrameRules<Frame>['window']>): boolean {
    const next = nextTriggered(this, seat, window, frame)
    if (!next) return false
    this.state.stack.pop()
    push(this, [...next.effects, changed(frame, { done: next.done })])
    return true
  }

  private takeUp({ frame, ask }: Pending, offer: Offer, move: Move): void {
    const goesOn = offer.moment === ANY_TIME || !ask.afterOffer
    if (!goesOn) this.state.stack.pop()
    const effects = perform(offer, move)
    if (!goesOn) push(this, ask.afterOffer?.(this, frame, offer) ?? NOTHING)
    this.run(effects)
  }

  private asked(frame: Frame, rules: FrameRules<Frame>): Pending | undefined {
    const { ask } = rules
    const question = ask?.question(this, frame)
    if (!ask || !question) return undefined
    return {
      frame,
      rules,
      ask,
      question,
      isTimed: question.timed === true,
      seats: ask.seats?.(this, frame) ?? [frame.seat],
      listed: undefined,
    }
  }

  private listing(seat: Seat): Pending['listed'] {
    const { pending } = this
    const player = this.state.players[seat]
    if (!pending || !player || player.dead) return undefined
    if (pending.listed?.seat !== seat) pending.listed = { seat, choices: this.list(pending, seat), prompt: undefined }
    return pending.listed
  }

  private list({ frame, ask, isTimed, seats }: Pending, seat: Seat): Choice[] {
    if (!seats.includes(seat)) {
      const anyTime = ask.interruptible ? abilityChoices(this, seat, ANY_TIME) : []
      return anyLegal(anyTime) ? anyTime : []
    }
    const choices = ask.actions(this, frame, seat)
    if (!isTimed) addAbilityChoices(choices, this, seat, ANY_TIME)
    return choices
  }
}
