import {
  changedPrices,
  characterSilencer,
  eventsFor,
  Game,
  knowledgeOf,
  openEvents,
  viewFor,
  type EventRecord,
  type GameState,
  type Knowledge,
} from '@shared/engine'
import { playerOf, type CardId, type GameEvent, type GameView, type Move, type Seat } from '@shared/engine/public'
import type { GameRecord } from '@shared/evening'
import type { RefusalCode, ReportView, TakenBack, TimedOut } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import { newId } from '../ids'
import { NO_PAST, pastAfter, type Past } from '../take-back/past'
import { skippedIdsAfter, withIdsRaised } from '../take-back/prompt-ids'
import { Ledger, type LedgerData } from './ledger'

/** Who was there when a game ended. People can leave, or change their names, while it still lies on the table. */
export type Ending = Pick<GameRecord, 'endedAt' | 'players' | 'watchers'>

/** An answer to an attack that has not reached its player yet. */
export interface EarlyAnswer {
  seat: Seat
  move: Move
}

/** A vote that is open. */
export type Report = Pick<ReportView, 'id' | 'source' | 'by' | 'seat' | 'votes'>

/** A game as it is saved. */
export interface MatchData extends LedgerData {
  id: string
  startedAt: number
  /** Seeds the bots. It has nothing to do with the deck. */
  seed: number
  state: GameState
  /** Everything that has happened since the deal, secrets included. */
  records: EventRecord[]
  held: EarlyAnswer[]
  report?: Report
  /** The eliminated see every hand and role. It is fixed by the deal. */
  opensHands?: boolean
  /** Set once the game is over, scored and filed. */
  ending?: Ending
}

export function matchData(game: Game, seed = 1): MatchData {
  const records = game.takeEvents()
  return { id: newId(), startedAt: Date.now(), seed, state: game.state, records, held: [] }
}

function viewsOf(game: Game, { skippedIds }: Past) {
  const open = viewFor(game, undefined)
  return { open, seats: open.players.map((_, seat) => withIdsRaised(viewFor(game, seat), skippedIds[seat])) }
}

/** One game and its history. The rest of the room sees it only as views and events. */
export class Match {
  /** Counts the changes since it was dealt or loaded. */
  revision = 0
  readonly ledger: Ledger
  private game: Game
  private readonly timeOuts = new Map<Seat, TimedOut & { turn: number }>()
  private views: ReturnType<typeof viewsOf>

  constructor(private readonly data: MatchData) {
    this.ledger = new Ledger(data)
    this.game = new Game(RULE_BOOK, data.state)
    // After a rule fix, a saved question can close by itself.
    data.records.push(...this.game.takeEvents())
    this.views = viewsOf(this.game, this.past)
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

  get report(): Report | undefined {
    return this.data.report
  }

  set report(report: Report | undefined) {
    this.data.report = report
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

  /** For a seat or, without one, for the player whose turn it is. */
  prices(seat = this.view().turn): Record<CardId, number> | undefined {
    return seat === undefined ? undefined : changedPrices(this.game, seat)
  }

  /** Which of a player's seats they see and move as now. */
  seatToMove(seat: Seat): Seat {
    return this.game.seatToMove(seat)
  }

  /** For a bot or a hint. It is never sent to a screen. */
  knowledge(seat: Seat): Knowledge {
    return knowledgeOf(this.game, seat)
  }

  /** A bot seeds its choice with the prompt's id, so it is given the id that the prompt would have with no take-back. */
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
    const skippedIds = skippedIdsAfter(past.skippedIds, this.game, game)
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
