import { LIMITS } from '@shared/protocol'
import type { Inbox } from '../room/inbox'
import type { Screen } from '../room/screen'
import { readMessage } from './read-message'

export const SWEEP_MS = 3000

/** A WebSocket, or a run of plain HTTP requests that stands in for one. */
export interface Transport {
  /** Bytes that are still waiting to go out. */
  readonly queued: number
  send(text: string): void
  /** Asks for a sign of life, where the transport has a way to. */
  ping?(): void
  /** Ends it once what is queued has gone out. */
  close(): void
  terminate(): void
}

/** Stands between one transport and the room, and enforces the limits. */
export class Connection {
  private readonly screen: Screen
  private allowance: number
  private refilledAt = performance.now()
  private silentSweeps = 0
  private longestSent = 0

  constructor(
    readonly address: string,
    private readonly transport: Transport,
    private readonly inbox: Inbox,
    private readonly messagesPerSecond: number,
  ) {
    this.allowance = 2 * messagesPerSecond
    this.screen = inbox.connect({ send: (text) => this.send(text), close: () => transport.close() })
  }

  receive(bytes: Buffer): void {
    this.heard()
    const allowance = this.spendAllowance()
    if (allowance < -2 * this.messagesPerSecond) return this.transport.terminate()
    const reading = readMessage(bytes)
    const { ref } = 'message' in reading ? reading.message : reading
    if (allowance < 0) this.screen.send({ type: 'refused', ref, code: 'too-fast' })
    else if ('message' in reading) this.inbox.receive(this.screen, reading.message)
    else this.screen.send({ type: 'refused', ref, code: reading.refusal })
  }

  /** A connection that never says hello cannot keep itself alive. */
  heard(): void {
    if (this.screen.identity) this.silentSweeps = 0
  }

  /** Silence is counted in sweeps and not by the clock, so the laptop's own sleep drops nobody. */
  sweep(): void {
    if (++this.silentSweeps * SWEEP_MS > LIMITS.silenceMs) this.transport.terminate()
    else this.transport.ping?.()
  }

  terminate(): void {
    this.transport.terminate()
  }

  leaveRoom(): void {
    this.inbox.disconnect(this.screen)
  }

  /** The longest message is not counted, or the log of a very long game would lock its players out. */
  private send(text: string): void {
    if (this.transport.queued > LIMITS.queuedBytes + this.longestSent) return this.transport.terminate()
    this.longestSent = Math.max(this.longestSent, Buffer.byteLength(text))
    this.transport.send(text)
  }

  private spendAllowance(): number {
    const now = performance.now()
    const earned = ((now - this.refilledAt) / 1000) * this.messagesPerSecond
    this.refilledAt = now
    return (this.allowance = Math.min(2 * this.messagesPerSecond, this.allowance + earned) - 1)
  }
}
