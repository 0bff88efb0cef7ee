import { hintFor, sensibleMove } from '@shared/bots'
import { legalMoves, type Hint, type Move, type Seat } from '@shared/engine/public'
import type { Log } from '../log'
import { BotDriver } from './bot-driver'
import { playHeldAnswers } from './held-answers'
import type { Match } from './match'
import type { Pace } from './pace'
import { botLevelOf, type Table } from './table'
import { Timers } from './timers'

export interface DealerOptions {
  table: Table
  pace: Pace
  log: Log
  /** The dealer has moved for someone, or with `false` has found no move that works. */
  onMove(moved: boolean): void
}

/** Keeps one game moving: it makes every move that no screen sends. */
export class Dealer {
  readonly timers: Timers
  private readonly bots: BotDriver
  private readonly hints = new Map<Seat, { revision: number; hint: Hint }>()

  constructor(
    readonly match: Match,
    private readonly options: DealerOptions,
  ) {
    const { pace, onMove } = options
    this.bots = new BotDriver(match, pace, this.levelAt, (seat, choose) => onMove(this.moveFor(seat, choose)))
    this.timers = new Timers(match, () => this.timeIsUp())
  }

  /** Call after every change to the game or the table. */
  update(running: boolean): void {
    if (running) playHeldAnswers(this.match, this.options.log)
    if (running) this.bots.run()
    else this.bots.stop()
    this.timers.update(this.options.table.settings, this.askedPeople(), running)
  }

  stop(): void {
    this.bots.stop()
    this.timers.stop()
  }

  /** A hint reads the whole history, so asking again for the same one must cost nothing. */
  hint(seat: Seat): Hint {
    const { match } = this
    const known = this.hints.get(seat)
    if (known?.revision === match.revision) return known.hint
    const hint = hintFor(match.view(seat), match.events(seat))
    this.hints.set(seat, { revision: match.revision, hint })
    return hint
  }

  private readonly levelAt = (seat: Seat) => botLevelOf(this.options.table.seats[seat])

  private askedPeople(): Seat[] {
    return this.match.view().waiting.filter((seat) => !this.levelAt(seat))
  }

  private timeIsUp(): void {
    const moves = this.askedPeople().map((seat) => this.moveFor(seat, () => sensibleMove(this.match.view(seat))))
    this.options.onMove(moves.includes(true))
  }

  /** Falls back on the sensible move and then on any other, so that a fault in a bot or a card stalls nothing. */
  private moveFor(seat: Seat, choose: () => Move): boolean {
    const view = this.match.view(seat)
    const prompt = view.me?.prompt
    if (!prompt) return false
    const attempt = (candidate: () => Move) => {
      try {
        const refusal = this.match.move(seat, prompt.id, candidate())
        if (refusal) this.options.log(`A move made for seat ${seat} was refused: ${refusal}`)
        return !refusal
      } catch (error) {
        this.options.log(`A move made for seat ${seat} failed`, error)
        return false
      }
    }
    if (attempt(choose)) return true
    this.bots.forget(seat)
    return attempt(() => sensibleMove(view)) || legalMoves(prompt).some((move) => attempt(() => move))
  }
}
