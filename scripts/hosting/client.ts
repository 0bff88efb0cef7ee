import type { GameEvent, GameView, Move } from '@shared/engine/public'
import { PROTOCOL_VERSION } from '@shared/protocol'
import type { ClientMessage, EveningView, GameUpdate, HostMessage, RefusalCode, RoomView } from '@shared/protocol'
import { EventEmitter, once } from 'node:events'
import { openSocket, type OpenWire, type Wire } from './wires'

export interface ClientOptions {
  token?: string
  hostKey?: string
  wire?: OpenWire
  /** `false` opens the connection and says nothing. */
  hello?: boolean
  /** Hears every message as it came, the first included. */
  onText?(text: string): void
}

export type Answer = RefusalCode | 'closed' | undefined

/** A screen without a page: it speaks the protocol over one real connection. */
export class Client extends EventEmitter<{ change: [] }> {
  room?: RoomView
  game?: GameUpdate
  log: GameEvent[] = []
  evening: EveningView = {}
  hint?: Extract<HostMessage, { type: 'hint' }>
  isReplaced = false
  isClosed = false
  wire!: Wire
  private readonly waiting = new Map<number, (answer: Answer) => void>()
  private nextRef = 0

  /** Resolves once the host has answered the hello, and rejects if it has not. */
  static async connect(url: string, options: ClientOptions = {}): Promise<Client> {
    const { token, hostKey, wire = openSocket, hello = true, onText } = options
    const client = new Client()
    client.wire = await wire(url, {
      received(text) {
        onText?.(text)
        client.receive(JSON.parse(text))
      },
      closed: () => client.closed(),
    })
    const answer = hello && (await client.send({ type: 'hello', protocol: PROTOCOL_VERSION, token, hostKey }))
    if (!answer) return client
    client.close()
    throw new Error(`The hello failed: ${answer}`)
  }

  get view(): GameView | undefined {
    return this.game?.view
  }

  send(message: ClientMessage): Promise<Answer> {
    if (this.isClosed) return Promise.resolve('closed')
    const ref = this.nextRef++
    this.wire.send(JSON.stringify({ ...message, ref }))
    return new Promise((resolve) => this.waiting.set(ref, resolve))
  }

  /** Answers the prompt that is showing. */
  move(move: Move): Promise<Answer> {
    return this.send({ type: 'move', game: this.game?.id ?? '', prompt: this.view?.me?.prompt?.id ?? 0, move })
  }

  /** Resolves when everything that the host had sent before has arrived. */
  async catchUp(): Promise<void> {
    await this.send({ type: 'ping' })
  }

  async until(holds: (client: this) => unknown): Promise<void> {
    while (!holds(this)) {
      if (this.isClosed) throw new Error(`The connection closed before ${holds}`)
      await once(this, 'change')
    }
  }

  close(): void {
    this.wire.cut()
    this.closed()
  }

  private receive(message: HostMessage): void {
    if (this.isClosed) return
    if (message.type === 'update') this.update(message)
    else if (message.type === 'hint') this.hint = message
    else if (message.type === 'replaced') this.isReplaced = true
    else if ('ref' in message && message.ref !== undefined) {
      this.waiting.get(message.ref)?.(message.type === 'refused' ? message.code : undefined)
      this.waiting.delete(message.ref)
    }
    this.emit('change')
  }

  private update({ room, game, evening }: Extract<HostMessage, { type: 'update' }>): void {
    this.room = room ?? this.room
    this.evening = evening ?? this.evening
    if (game === undefined) return
    this.game = game ?? undefined
    if (game && game.from > this.log.length) throw new Error(`Events ${this.log.length} to ${game.from} never came`)
    this.log.length = game?.from ?? 0
    for (const event of game?.events ?? []) this.log.push(event)
  }

  private closed(): void {
    if (this.isClosed) return
    this.isClosed = true
    this.waiting.forEach((settle) => settle('closed'))
    this.emit('change')
  }
}
