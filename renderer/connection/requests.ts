import type { ClientMessage, RefusalCode } from '@shared/protocol'

/** Why a request came to nothing: the host refused it, or could not be reached. */
export type Failure = RefusalCode | 'offline'

/** A second copy of these changes nothing: most name the prompt or the person that they concern. */
const SAFE_TO_REPEAT: readonly ClientMessage['type'][] = ['move', 'hold', 'join']

interface Request {
  message: ClientMessage
  timesSent: number
  /** The message without its `ref`, by which the two copies of a double tap are known. */
  text: string
  /** The host has accepted another copy since this one was sent. */
  isDone?: boolean
  settle(failure?: Failure): void
}

/** The messages that the host has yet to answer. */
export class Requests {
  private readonly waiting = new Map<number, Request>()
  private nextRef = 0
  private isOnline = false

  constructor(private readonly transmit: (message: ClientMessage) => void) {}

  send(message: ClientMessage): Promise<Failure | undefined> {
    if (!this.isOnline && !SAFE_TO_REPEAT.includes(message.type)) return Promise.resolve('offline')
    return new Promise((settle) => {
      const ref = this.nextRef++
      const request = { message: { ...message, ref }, timesSent: 0, text: JSON.stringify(message), settle }
      this.waiting.set(ref, request)
      if (this.isOnline) this.dispatch(request)
    })
  }

  answer(ref: number, failure?: Failure): void {
    const request = this.waiting.get(ref)
    this.waiting.delete(ref)
    if (!failure) for (const other of this.waiting.values()) other.isDone ||= other.text === request?.text
    // The first copy got through, and only its answer was lost.
    const wasRepeat = failure === 'stale-prompt' && (request?.timesSent ?? 0) > 1
    request?.settle(wasRepeat || request.isDone ? undefined : failure)
  }

  resume(): void {
    this.isOnline = true
    for (const request of this.waiting.values()) this.dispatch(request)
  }

  suspend(): void {
    this.isOnline = false
    for (const [ref, { message }] of this.waiting) {
      if (!SAFE_TO_REPEAT.includes(message.type)) this.answer(ref, 'offline')
    }
  }

  private dispatch(request: Request): void {
    request.timesSent++
    this.transmit(request.message)
  }
}
