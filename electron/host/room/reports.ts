import type { Seat } from '@shared/engine/public'
import type { RefusalCode, ReportView } from '@shared/protocol'
import { Countdown } from './countdown'
import type { Handlers } from './inbox'
import type { Match, Report } from './match'
import type { Listener, Room } from './room'
import type { Screen } from './screen'
import { botLevelOf, everyone } from './state'

export const REPORT_MS = 15_000

/** The vote on a rule that only the people in the room can judge. Play goes on meanwhile. It is saved, but not its clock. */
export class Reports implements Listener {
  /** Changes whenever screens need to hear of it again. */
  revision = 0
  private countdown?: Countdown
  private made: number
  private wasHalted = false

  constructor(private readonly room: Room) {
    this.made = room.match?.report?.id ?? 0
  }

  readonly messages: Handlers<'report' | 'confirm-report'> = {
    report: ({ game, seat }, sender) => this.refusalIn(game) ?? this.report(sender, seat),
    'confirm-report': ({ game, report }, sender) => this.refusalIn(game) ?? this.confirm(sender, report),
  }

  update(): void {
    const { room } = this
    const { match } = room
    if (!match?.report || match.isOver || match.view().players[match.report.seat]?.dead) return this.close()
    this.countdown ??= new Countdown(REPORT_MS, () => {
      this.close()
      room.commit()
    })
    const isHalted = room.isHalted || !everyone(room.state).some(room.presence.now())
    if (isHalted !== this.wasHalted) this.revision++
    this.wasHalted = isHalted
    if (isHalted) this.countdown.stop()
    else this.countdown.start()
  }

  stop(): void {
    this.countdown?.stop()
  }

  view(): ReportView | undefined {
    const open = this.room.match?.report
    if (!open) return undefined
    const remainingMs = Math.round(this.countdown?.remainingMs ?? REPORT_MS)
    return { ...open, needed: this.votesNeeded(open.seat), remainingMs, totalMs: REPORT_MS }
  }

  private close(): void {
    const { match } = this.room
    if (!match?.report && !this.countdown) return
    this.stop()
    this.countdown = undefined
    if (match) match.report = undefined
    this.revision++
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
    if (!match || match.report || !judged?.seats.includes(seat) || seat === by || botLevelOf(state.seats[seat]))
      return 'not-now'
    this.settle(match, { id: ++this.made, source: judged.source, by, seat, votes: [by] }, false)
  }

  private confirm(sender: Screen, id: number): RefusalCode | undefined {
    const { match } = this.room
    const open = match?.report
    const voter = this.room.seatOf(sender)
    const isHost = this.room.isHost(sender)
    if (voter === undefined && !isHost) return 'not-seated'
    if (!match || open?.id !== id || (voter !== undefined && open.votes.includes(voter))) return 'not-now'
    const votes = voter === undefined ? open.votes : [...open.votes, voter]
    this.settle(match, { ...open, votes }, isHost || voter === open.seat)
  }

  private settle(match: Match, report: Report, isDecided: boolean): void {
    const { source, seat, votes } = report
    match.report = report
    this.revision++
    if (!isDecided && votes.length < this.votesNeeded(seat)) return
    this.close()
    match.change((game) => (game.uphold(source, seat) ? undefined : 'not-now'))
  }
}
