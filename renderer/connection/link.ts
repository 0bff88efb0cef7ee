import type { ClientMessage, HostMessage } from '@shared/protocol'
import { HEARTBEAT_MS } from '@shared/protocol/limits'
import type { OpenTransport, Transport } from './transport'

export const CONNECT_TIMEOUT_MS = 2500
export const RETRY_MS = 400
export const ANSWER_TIMEOUT_MS = 3000
/** The answer to a greeting holds the whole log, which takes a while on poor Wi-Fi. */
const GREETING_TIMEOUT_MS = 10_000
/** A phone that wakes must be back within a second, so its old socket gets little time to prove itself. */
export const WAKE_TIMEOUT_MS = 300

const PING = { type: 'ping' } as const

export interface LinkEvents {
  opened(): void
  received(message: HostMessage): void
  lost(): void
}

/** Keeps one transport to the host open, for ever. It trusts none that has stopped answering. */
export class Link {
  private transport?: Transport
  private knocking?: AbortController
  private isOpen = false
  private isStopped = true
  private awaitsAnswer = false
  /** Each state has one deadline: to connect, to retry, to ping or to hear an answer. */
  private timer?: ReturnType<typeof setTimeout>
  /** The index of the best transport that has ever opened. */
  private proven?: number

  /** `transports` go from best to worst. */
  constructor(
    private readonly transports: readonly OpenTransport[],
    private readonly knock: (signal: AbortSignal) => Promise<unknown>,
    private readonly events: LinkEvents,
  ) {}

  start(): void {
    this.isStopped = false
    this.connect(this.proven ?? 0)
  }

  stop(): void {
    this.isStopped = true
    this.drop()
  }

  send(message: ClientMessage): void {
    if (!this.isOpen) return
    this.transport?.send(message)
    if (!this.awaitsAnswer) this.expectAnswer(ANSWER_TIMEOUT_MS)
  }

  /** The device has woken or found its network: a socket may be dead and look open, or hang while connecting. */
  probe(): void {
    if (this.isStopped) return
    if (!this.isOpen) return this.start()
    this.transport?.send(PING)
    this.expectAnswer(WAKE_TIMEOUT_MS)
  }

  private connect(index: number, triesLeft = this.transports.length): void {
    this.drop()
    const fail = () => {
      if (triesLeft > 1) this.connect((index + 1) % this.transports.length, triesLeft - 1)
      else this.retry()
    }
    this.after(CONNECT_TIMEOUT_MS, fail)
    try {
      this.transport = this.transports[index]?.({
        opened: () => {
          this.isOpen = true
          this.proven = Math.min(index, this.proven ?? index)
          this.expectAnswer(GREETING_TIMEOUT_MS)
          this.events.opened()
        },
        received: (message) => {
          // Only an answer puts the next ping off: the host must hear from a screen that just listens, too.
          if (this.awaitsAnswer) this.after(HEARTBEAT_MS, () => this.send(PING))
          this.awaitsAnswer = false
          this.events.received(message)
        },
        closed: () => (this.isOpen ? this.retry() : fail()),
      })
    } catch {
      // Some in-app browsers forbid sockets outright.
      fail()
    }
  }

  private expectAnswer(ms: number): void {
    this.awaitsAnswer = true
    this.after(ms, () => {
      this.start()
      this.events.lost()
    })
  }

  private retry(): void {
    this.drop()
    this.after(RETRY_MS, () => this.waitForHost())
    this.events.lost()
  }

  /** Browsers hold a new socket back for seconds once many have failed, so none is tried until the host answers. */
  private waitForHost(): void {
    this.drop()
    const { signal } = (this.knocking = new AbortController())
    this.after(CONNECT_TIMEOUT_MS, () => this.waitForHost())
    this.knock(signal).then(
      () => signal.aborted || this.start(),
      () => signal.aborted || this.retry(),
    )
  }

  private drop(): void {
    clearTimeout(this.timer)
    this.knocking?.abort()
    this.transport?.close()
    this.transport = undefined
    this.isOpen = false
  }

  private after(ms: number, action: () => void): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(action, ms)
  }
}
