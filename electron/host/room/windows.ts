import type { Seat } from '@shared/engine/public'
import type { RefusalCode, WindowView } from '@shared/protocol'
import type { Match } from './match'

export const WINDOW_MS = 1500
/** How long a player who has stopped the clock may think. */
export const STOPPED_MS = 15_000
/** What is left is told in whole steps, so that it does not measure the host's work. */
const STEP_MS = 100

interface Open {
  key: string
  /** Those who have stopped the clock and are still thinking. */
  thinking: Set<Seat>
  /** Each player can stop it once. */
  haveStopped: Set<Seat>
  havePassed: Set<Seat>
  /** It was found in the save, and the phones are still finding their way back. */
  isRestored: boolean
}

/** The clock of one game's timed questions. It is given only what everyone sees, and never looks at a hand. */
export class Windows {
  /** Changes whenever screens need to hear the time again. */
  revision = 0
  private open?: Open
  private clock?: { timeout: NodeJS.Timeout; endsAt: number }
  private clockKey = ''

  constructor(
    private readonly match: Match,
    private readonly shortMs: number,
    private readonly onExpiry: () => void,
  ) {}

  /** Notices a window that has opened or closed, and returns whether one is open. */
  follow(): boolean {
    const { question, waiting } = this.match.view()
    // Closing a window changes the prompt of everyone whom it was open to.
    const key = question?.timed && `${waiting[0]} ${this.match.view(waiting[0]).me?.prompt?.id}`
    if (!key) this.open = undefined
    else if (key !== this.open?.key) {
      const isRestored = this.match.revision === 0
      this.open = { key, thinking: new Set(), haveStopped: new Set(), havePassed: new Set(), isRestored }
    }
    return this.open !== undefined
  }

  get isRestored(): boolean {
    return this.open?.isRestored === true
  }

  /** A clock that was held starts again from the top, since the rest of so short a time would be no use to anyone. */
  run(pace: 'held' | 'running' | 'at-once'): void {
    const key = this.open ? `${this.open.key} ${pace} ${this.open.haveStopped.size} ${this.totalMs}` : ''
    if (key === this.clockKey) return
    this.stop()
    this.clockKey = key
    this.revision++
    if (!this.open || pace === 'held') return
    const ms = pace === 'at-once' ? 0 : this.totalMs
    this.clock = { timeout: setTimeout(() => this.expire(), ms), endsAt: performance.now() + ms }
  }

  stop(): void {
    clearTimeout(this.clock?.timeout)
    this.clock = undefined
  }

  /** Anyone whom the window is open to may do it, with or without the card. */
  stopClock(seat: Seat): RefusalCode | undefined {
    if (!this.open || this.open.haveStopped.has(seat)) return 'not-now'
    this.open.haveStopped.add(seat)
    this.open.thinking.add(seat)
  }

  /** Screens hear of a pass only if the player had stopped the clock. */
  pass(seat: Seat): void {
    this.open?.havePassed.add(seat)
    if (this.open?.thinking.delete(seat)) this.revision++
  }

  hasPassed(seat: Seat): boolean {
    return this.open?.havePassed.has(seat) === true
  }

  view(seat: Seat | undefined): WindowView | undefined {
    const { open, clock, totalMs } = this
    if (!open) return undefined
    const remainingMs = clock ? Math.ceil(Math.max(0, clock.endsAt - performance.now()) / STEP_MS) * STEP_MS : totalMs
    const hasStopped = seat !== undefined && open.haveStopped.has(seat)
    return {
      remainingMs,
      totalMs,
      stopped: open.thinking.size > 0 || undefined,
      own: hasStopped ? (open.thinking.has(seat) ? 'thinking' : 'done') : undefined,
    }
  }

  private get totalMs(): number {
    const { open } = this
    const isLong = open && (open.thinking.size > 0 || (open.isRestored && open.haveStopped.size === 0))
    return isLong ? Math.max(STOPPED_MS, this.shortMs) : this.shortMs
  }

  private expire(): void {
    // If closing fails, the next change to the room starts the clock again.
    this.clockKey = ''
    this.onExpiry()
  }
}
