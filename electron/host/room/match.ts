import {
  characterSilencer,
  eventsFor,
  Game,
  knowledgeOf,
  movesOf,
  openEvents,
  secureRandom,
  viewFor,
  type EventRecord,
  type GameState,
  type Knowledge,
  type SetUp,
} from '@shared/engine'
import { playerOf, type GameEvent, type GameView, type Move, type Prompt, type Seat } from '@shared/engine/public'
import type { GameRecord, Guess, Prediction } from '@shared/evening'
import type { RefusalCode, Settings, TakenBack, TimedOut } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import { randomBytes, randomInt } from 'node:crypto'
import { newId } from '../ids'
import { NO_PAST, pastAfter, pastWithGuess, type Past } from '../take-back/past'

/** Who was there when a game ended. People can leave, or change their names, while it still lies on the table. */
export type Ending = Pick<GameRecord, 'endedAt' | 'players' | 'watchers'>

/** An answer to an attack that has not reached its player yet. */
export interface EarlyAnswer {
  seat: Seat
  move: Move
}

/** A game as it is saved. */
export interface MatchData {
  id: string
  startedAt: number
  /** Seeds the bots. It has nothing to do with the deck. */
  seed: number
  state: GameState
  /** Everything that has happened since the deal, secrets included. */
  records: EventRecord[]
  held: EarlyAnswer[]
  guesses?: Guess[]
  predictions?: readonly Prediction[]
  /** The eliminated see every hand and role. It is fixed by the deal. */
  opensHands?: boolean
  past?: Past
  /** Set once the game is over, scored and filed. */
  ending?: Ending
}

export function matchData(game: Game): MatchData {
  const records = game.takeEvents()
  return { id: newId(), startedAt: Date.now(), seed: randomInt(2 ** 31), state: game.state, records, held: [] }
}

function withIdsRaised(view: GameView, by = 0): GameView {
  if (!view.me || by === 0) return view
  const raised = (prompt?: Prompt) => prompt && { ...prompt, id: prompt.id + by }
  return { ...view, me: { ...view.me, prompt: raised(view.me.prompt), upcoming: raised(view.me.upcoming) } }
}

function viewsOf(game: Game, { skippedIds }: Past) {
  const open = viewFor(game, undefined)
  return { open, seats: open.players.map((_, seat) => withIdsRaised(viewFor(game, seat), skippedIds[seat])) }
}

/** One game and its history. The rest of the room sees it only as views and events. */
export class Match {
  /** Counts the changes since it was dealt or loaded. */
  revision = 0
  private game: Game
  private sorted: { guesses?: Guess[]; byGuesser: Map<string, Guess[]> } = { byGuesser: new Map() }
  private readonly timeOuts = new Map<Seat, TimedOut & { turn: number }>()
  private views: ReturnType<typeof viewsOf>

  constructor(private readonly data: MatchData) {
    this.game = new Game(RULE_BOOK, data.state)
    // After a rule fix, a saved question can close by itself.
    data.records.push(...this.game.takeEvents())
    this.views = viewsOf(this.game, this.past)
  }

  static deal(table: Pick<SetUp, 'players' | 'people' | 'house'>, settings: Settings): Match {
    const random = secureRandom(randomBytes(32).toString('hex'))
    const { sets, variants } = settings
    const game = Game.deal(RULE_BOOK, { ...table, sets, variants, options: settings, random })
    return new Match({ ...matchData(game), opensHands: settings.openHands || undefined })
  }

  get id(): string {
    return this.data.id
  }

  get startedAt(): number {
    return this.data.startedAt
  }

  get botSeed(): number {
    return this.data.seed
  }

  get turnNumber(): number {
    return this.data.state.turn.number
  }

  /** The seats that have lost their last life, in that order, once for each time. */
  get fallen(): readonly Seat[] {
    return this.data.state.fallen ?? []
  }

  /** The seat with the role that begins. */
  get firstSeat(): Seat {
    const { players, mode } = this.data.state
    return players.findIndex(({ role }) => role && role === RULE_BOOK.mode(mode).begins)
  }

  get earlyAnswers(): readonly EarlyAnswer[] {
    return this.data.held
  }

  get guesses(): readonly Guess[] {
    return this.data.guesses ?? []
  }

  get predictions(): readonly Prediction[] {
    return this.data.predictions ?? []
  }

  get opensHands(): boolean {
    return this.data.opensHands === true
  }

  get eventCount(): number {
    return this.data.records.length
  }

  get past(): Past {
    return this.data.past ?? NO_PAST
  }

  get ending(): Ending | undefined {
    return this.data.ending
  }

  get isOver(): boolean {
    return this.views.open.waiting.length === 0
  }

  view(seat?: Seat): GameView {
    return (seat === undefined ? undefined : this.views.seats[seat]) ?? this.views.open
  }

  /** What switches off the ability of the player whose turn it is. It lies open on the table. */
  get abilityOff(): string | undefined {
    const { turn } = this.view()
    return turn === undefined ? undefined : characterSilencer(this.game, turn)
  }

  /** Which of a player's seats they see and move as now. */
  seatToMove(seat: Seat): Seat {
    return this.game.seatToMove(seat)
  }

  /** For a bot or a hint. It is never sent to a screen. */
  knowledge(seat: Seat): Knowledge {
    return knowledgeOf(this.game, seat)
  }

  /** A bot's luck follows from its prompt's id, so it is given the one that it would have had with no take-back. */
  botView(seat: Seat): GameView {
    return withIdsRaised(this.view(seat), -(this.past.skippedIds[seat] ?? 0))
  }

  events(seat: Seat | undefined, from = 0): GameEvent[] {
    return eventsFor(this.data.records.slice(from), seat)
  }

  /** Every event with its secrets, which may be seen only once the game is over. */
  openEvents(): GameEvent[] {
    if (!this.isOver) throw new Error('The secrets of a running game were asked for')
    return openEvents(this.data.records)
  }

  /** For the save alone: it holds every secret. */
  saved(): Readonly<MatchData> {
    return this.data
  }

  setEarlyAnswer(seat: Seat, move: Move | null): void {
    this.data.held = this.data.held.filter((answer) => answer.seat !== seat)
    if (move) this.data.held.push({ seat, move })
  }

  /** Asked for every screen after every change, so the guesses are sorted by guesser only when they have changed. */
  guessesBy(guesser: string): readonly Guess[] {
    const { guesses } = this.data
    if (this.sorted.guesses !== guesses) {
      const byGuesser = new Map<string, Guess[]>()
      for (const guess of this.guesses) byGuesser.set(guess.by, [...(byGuesser.get(guess.by) ?? []), guess])
      this.sorted = { guesses, byGuesser }
    }
    return this.sorted.byGuesser.get(guesser) ?? []
  }

  addGuess(guess: Omit<Guess, 'at'>): void {
    this.data.guesses = [...this.guesses, { ...guess, at: this.data.records.length }]
  }

  keepGuesses(keep: (guess: Guess) => boolean): void {
    this.data.guesses = this.data.guesses?.filter(keep)
  }

  /** Drops a bot's guess, which comes back if the last move is taken back. */
  dropBotGuess(guess: Guess): void {
    this.keepGuesses((other) => other !== guess)
    this.data.past &&= pastWithGuess(this.data.past, guess)
  }

  restoreCalls(guesses: Guess[], predictions: readonly Prediction[]): void {
    this.data.guesses &&= guesses
    this.data.predictions &&= predictions
  }

  addPrediction(prediction: Omit<Prediction, 'at'>): void {
    this.data.predictions = [...this.predictions, { ...prediction, at: this.data.records.length }]
  }

  keepPredictions(keep: (prediction: Prediction) => boolean): void {
    this.data.predictions = this.data.predictions?.filter(keep)
  }

  handOnPredictions(from: string, to: string): void {
    this.data.predictions &&= this.data.predictions.map((made) => (made.by === from ? { ...made, by: to } : made))
  }

  /** Where both have guessed about a seat, the guess of `to` stands. */
  handOnGuesses(from: string, to: string): void {
    this.keepGuesses(({ by, seat }) => by !== from || !this.guessesBy(to).some((own) => own.seat === seat))
    this.data.guesses &&= this.data.guesses.map((guess) => (guess.by === from ? { ...guess, by: to } : guess))
  }

  end(ending: Ending): void {
    this.data.ending = ending
  }

  timedOut(seat: Seat | undefined): TimedOut | undefined {
    const timeOut = seat === undefined ? undefined : this.timeOuts.get(playerOf(this.view(), seat))
    return timeOut && { since: timeOut.since, moves: timeOut.moves }
  }

  move(seat: Seat, prompt: number, move: Move): RefusalCode | undefined {
    const id = prompt - (this.past.skippedIds[seat] ?? 0)
    const refusal = this.change((game) => game.apply(seat, id, move), { seat, move })
    if (!refusal) this.timeOuts.delete(playerOf(this.view(), seat))
    return refusal
  }

  /** A move for a player whose time is up. It is remembered, so that they can be told. */
  moveByTimer(seat: Seat, prompt: number, move: Move): RefusalCode | undefined {
    const player = playerOf(this.view(), seat)
    const earlier = this.timeOuts.get(player)
    const since = earlier?.since ?? this.events(seat).length
    const turn = this.turnNumber
    const moves = [...(earlier?.turn === turn ? earlier.moves : []), move]
    const refusal = this.move(seat, prompt, move)
    if (!refusal) this.timeOuts.set(player, { since, turn, moves })
    return refusal
  }

  /** Works on a clone and keeps it only if every view of it can be built, so a fault in a card changes nothing. */
  change(play: (game: Game) => RefusalCode | undefined, made?: { seat: Seat; move: Move }): RefusalCode | undefined {
    const game = this.game.clone()
    const refusal = play(game)
    if (refusal) return refusal
    const change = { before: this.data.state, after: game.state, records: game.takeEvents() }
    const view = (seat?: Seat) => this.view(seat)
    this.keep(game, pastAfter(this.past, change, { view, records: this.data.records.length, made }))
    this.data.records.push(...change.records)
  }

  /** Puts the game back as it stood before the last step, with the same cards to come. */
  takeBack(by: Omit<TakenBack, 'move'>): void {
    const { past, data } = this
    const step = past.steps.at(-1)
    if (!step) throw new Error('There is no move to take back')
    const game = new Game(RULE_BOOK, step.state)
    const skippedIds = data.state.players.map((_, seat) => {
      const [now, then] = [this.game, game].map((each) => each.prompt(each.seatToMove(seat)))
      // One who is picking beside the mover still faces the very same question.
      const goesOn = now?.question && JSON.stringify(now) === JSON.stringify(then)
      return (past.skippedIds[seat] ?? 0) + (goesOn ? 0 : movesOf(this.game, seat) + 1 - movesOf(game, seat))
    })
    const [steps, open] = [past.steps.slice(0, -1), Math.max(0, past.open - 1)]
    const takenBack = { ...by, move: step.move }
    this.keep(game, { ...past, steps, open, skippedIds, takenBack, takeBacks: past.takeBacks + 1 })
    data.records.length = step.records
    data.held = data.held.filter(({ seat }) => this.view(seat).me?.upcoming)
    this.timeOuts.clear()
  }

  private keep(game: Game, past: Past): void {
    this.views = viewsOf(game, past)
    this.game = game
    this.data.state = game.state
    this.data.past = past
    this.revision++
  }
}
