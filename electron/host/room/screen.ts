import type { HostMessage } from '@shared/protocol'

/** All that the room knows of a connection. */
export interface Link {
  send(text: string): void
  close(): void
}

/** One connected page: a phone, a TV or a desktop window. */
export class Screen {
  /** Set by its hello. A `hostKey` that was wrong, or has been replaced, is left out. */
  identity?: { protocol?: number; token?: string; hostKey?: string }
  /** Both are set by `Curtains`. Behind the curtain it is shown no secret, and makes no move. */
  actsAs?: string
  isCurtained = false
  /** What it was last sent, so that it hears only of what has changed for it. */
  readonly sent = { room: '', game: '', log: '', events: 0, evening: '' }

  constructor(private readonly link: Link) {}

  get device(): string | undefined {
    return this.identity?.token
  }

  /** The token of the person whom it speaks for now. */
  get token(): string | undefined {
    return this.actsAs ?? this.device
  }

  /** Every message to a screen leaves through here. */
  send(message: HostMessage): void {
    this.link.send(JSON.stringify(message))
  }

  close(): void {
    this.link.close()
  }
}
