const TICK_MS = 100
/** A longer gap between two ticks means that the laptop slept, and sleep does not count. */
const LONGEST_TICK_MS = 1000

/** Counts only the time for which it runs and the machine is awake. */
export class Countdown {
  private spentMs = 0
  private running?: { interval: NodeJS.Timeout; lastTick: number }

  constructor(
    readonly totalMs: number,
    private readonly onExpiry: () => void,
  ) {}

  get remainingMs(): number {
    const sinceTick = this.running ? Math.min(performance.now() - this.running.lastTick, LONGEST_TICK_MS) : 0
    return Math.max(0, this.totalMs - this.spentMs - sinceTick)
  }

  /** Starting one that has run out calls `onExpiry` again, which retries a move that failed. */
  start(): void {
    this.running ??= { interval: setInterval(() => this.tick(), TICK_MS), lastTick: performance.now() }
  }

  stop(): void {
    this.spentMs = this.totalMs - this.remainingMs
    clearInterval(this.running?.interval)
    this.running = undefined
  }

  private tick(): void {
    this.spentMs = this.totalMs - this.remainingMs
    if (this.running) this.running.lastTick = performance.now()
    if (this.spentMs < this.totalMs) return
    this.stop()
    this.onExpiry()
  }
}
