import type { Seat, Source } from '@shared/engine/public'
import type { RefusalCode, ReportView } from '@shared/protocol'
import { Countdown } from './countdown'
import type { Handlers } from './inbox'
import type { Match } from './match'
import type { Listener, Room } from './room'
import type { Screen } from './screen'
import { botLevelOf } from './state'

export const REPORT_MS = 15_000

interface Report {
  id: number
  match: Match
  source: Source
  by: Seat
  seat: Seat
  votes: Seat[]
  countdown: Countdown
}

/** The vote on a rule that only the people in the room can judge. Play goes on meanwhile, and a restart drops it. */
export class Reports implements Listener {
  /** Changes whenever screens need to hear of it again. */
  revision = 0
  private open?: Report
  private made = 0
  private wasHalted = false

  constructor(private readonly room: Room) {}

  readonly messages: Handlers<'report' | 'confirm-report'> = {
    report: ({ game, seat }, sender) => this.refusalIn(game) ?? this.report(sender, seat),
    'confirm-report': ({ game, report }, sender) => this.refusalIn(game) ?? this.confirm(sender, report),
  }

  update(): void {
    const { open, room } = this
    if (!open) return
    if (open.match !== room.match || open.match.isOver || open.match.view().players[open.seat]?.dead) return this.stop()
    if (room.isHalted !== this.wasHalted) this.revision++
    this.wasHalted = room.isHalted
    if (room.isHalted) open.countdown.stop()
    else open.countdown.start()
  }

  stop(): void {
    this.open?.countdown.stop()
    this.open = undefined
    this.revision++
  }

  view(): ReportView | undefined {
    if (!this.open) return undefined
    const { id, source, by, seat, votes, countdown } = this.open
    const time = { remainingMs: Math.round(countdown.remainingMs), totalMs: countdown.totalMs }
    return { id, source, by, seat, votes, needed: this.votesNeeded(seat), ...time }
  }

  private refusalIn(game: string): RefusalCode | undefined {
    if (this.room.match?.id !== game || !this.room.isPlaying) return 'not-now'
    return this.room.isPaused ? 'paused' : undefined
  }

  private votesNeeded(accused: Seat): number {
    const judges = this.room.state.seats.filter((person, seat) => seat !== accused && !botLevelOf(person))
    return Math.floor(judges.length / 2) + 1
  }

  private report(sender: Screen, seat: Seat): RefusalCode | undefined {
    const { match, state } = this.room
    const by = this.room.seatOf(sender)
    if (by === undefined) return 'not-seated'
    const judged = match?.view().judged
    if (!match || this.open || !judged?.seats.includes(seat) || seat === by || botLevelOf(state.seats[seat]))
      return 'not-now'
    const countdown = new Countdown(REPORT_MS, () => {
      this.stop()
      this.room.publish()
    })
    this.open = { id: ++this.made, match, source: judged.source, by, seat, votes: [by], countdown }
    this.settle(this.open, false)
  }

  private confirm(sender: Screen, id: number): RefusalCode | undefined {
    const { open } = this
    const voter = this.room.seatOf(sender)
    const isHost = this.room.isHost(sender)
    if (voter === undefined && !isHost) return 'not-seated'
    if (open?.id !== id || (voter !== undefined && open.votes.includes(voter))) return 'not-now'
    if (voter !== undefined) open.votes = [...open.votes, voter]
    this.settle(open, isHost || voter === open.seat)
  }

  private settle({ match, source, seat, votes }: Report, isDecided: boolean): void {
    this.revision++
    if (!isDecided && votes.length < this.votesNeeded(seat)) return
    this.stop()
    match.change((game) => (game.uphold(source, seat) ? undefined : 'not-now'))
  }
}
