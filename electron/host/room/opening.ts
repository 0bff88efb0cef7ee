import type { Seat } from '@shared/engine/public'
import type { OpeningView } from '@shared/protocol'
import { Countdown } from './countdown'
import type { Hurry } from './hurry'
import type { Handlers } from './inbox'
import type { Match } from './match'
import type { Pace } from './pace'
import type { Listener, Room } from './room'

/** The first player has a role to present as well. */
const PAGE_MS = { first: 6500, other: 4000 }

/** Everyone in the order of play, from whoever begins. */
function cast(match: Match): Seat[] {
  const { players, turn = 0 } = match.view()
  return players.map((_, steps) => (turn + steps) % players.length)
}

/**
 * Has the TV present the players once they have their characters. Bots and timers wait for it. People need not,
 * and a move or a hurry ends it. It is not saved, so a restarted host goes straight on.
 */
export class Opening implements Listener {
  private game?: string
  private isDue: boolean
  private shown?: OpeningView & { revision: number; countdown: Countdown }

  constructor(
    private readonly room: Room,
    private readonly hurry: Hurry,
    private readonly pace: Pace,
  ) {
    this.game = room.match?.id
    this.isDue = room.match?.turnNumber === 0
  }

  get view(): OpeningView | undefined {
    return this.shown && { seats: this.shown.seats, page: this.shown.page }
  }

  readonly messages: Handlers<'skip-opening'> = { 'skip-opening': () => void this.stop() }

  update(): void {
    const { match, screens, isStopped } = this.room
    const hasTv = screens.greeted().some(({ token }) => token === undefined)
    if (match?.id !== this.game || match?.revision !== this.shown?.revision || !hasTv) this.stop()
    if (match?.id !== this.game) Object.assign(this, { game: match?.id, isDue: true })
    if (match && this.isDue && match.turnNumber > 0) {
      this.isDue = false
      if (hasTv && this.pace !== 'instant') this.turnTo(match, 0)
    }
    if (this.hurry.goesOn()) this.stop()
    this.shown?.countdown[isStopped ? 'stop' : 'start']()
  }

  stop(): void {
    this.shown?.countdown.stop()
    this.shown = undefined
    this.room.showpieces.delete(this)
  }

  private turnTo(match: Match, page: number): void {
    this.stop()
    const seats = cast(match)
    if (page >= seats.length) return
    const countdown = new Countdown(page === 0 ? PAGE_MS.first : PAGE_MS.other, () => {
      this.turnTo(match, page + 1)
      this.room.publish()
    })
    this.shown = { seats, page, revision: match.revision, countdown }
    this.room.showpieces.add(this)
  }
}
