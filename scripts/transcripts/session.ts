import { mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Client } from '../hosting/client'
import { HostProcess } from '../hosting/host-process'
import { openPoll, openSocket } from '../hosting/wires'
import type { Action, Heard, HttpRequest } from './format'

/** The values of these depend on the clock, the machine or a bot. */
const UNSTEADY = ['endedAt', 'remainingMs', 'platform', 'adapter', 'hint']

interface Screen {
  client: Client
  /** Every message but the updates, which the client folds into its room, game and evening. */
  replies: unknown[]
  toldEvents: number
}

/** A host in a process of its own and the screens at its table. It acts, and reports what everyone heard. */
export class Session {
  readonly screens = new Map<string, Screen>()
  private readonly host: HostProcess
  /** Ids that the host is free to choose get names in the order in which they appear. */
  private readonly aliases = new Map<string, string>()

  constructor(
    program: string,
    private readonly save: string,
  ) {
    // The page's source stands in for the built one, since only a page's status and type are kept.
    this.host = new HostProcess(program, { rendererDir: resolve('renderer') })
  }

  async start(): Promise<this> {
    mkdirSync(join(this.host.dataDir, 'saves'))
    writeFileSync(join(this.host.dataDir, 'saves/table-1.journal'), this.save)
    await this.host.start()
    return this
  }

  get hostKey(): string {
    return this.host.hostKey
  }

  client(name: string): Client {
    const screen = this.screens.get(name)
    if (!screen) throw new Error(`${name} is not connected`)
    return screen.client
  }

  async play(action: Action): Promise<Heard> {
    const http = await this.act(action)
    // The host has dealt with the sender's message before the others are asked for their news.
    const sender = 'by' in action ? this.screens.get(action.by) : undefined
    if (sender) await this.catchUp(sender)
    await Promise.all([...this.screens.values()].map((screen) => screen !== sender && this.catchUp(screen)))

    const heard = Object.fromEntries([...this.screens].map(([name, screen]) => [name, this.report(screen)]))
    for (const [name, { client }] of this.screens) if (client.isClosed) this.screens.delete(name)
    return JSON.parse(this.steadyJson({ ...heard, http }))
  }

  steadyJson(value: unknown): string {
    return JSON.stringify(value, (key, inner) => {
      if (inner !== undefined && UNSTEADY.includes(key)) return 'any'
      return typeof inner === 'string' ? (this.aliases.get(inner) ?? inner.replace(this.host.url, 'HOST')) : inner
    })
  }

  async close(): Promise<void> {
    this.screens.forEach(({ client }) => client.close())
    await this.host.remove()
  }

  private async act(action: Action): Promise<object | void> {
    if ('open' in action) return this.open(action.open, action.wire)
    if ('by' in action) return void this.client(action.by).wire.send(this.withRealIds(action.text))
    if ('drop' in action) return this.drop(action.drop)
    if ('http' in action) return this.request(action.http)
    this.screens.forEach(({ client }) => client.close())
    this.screens.clear()
    await this.host.kill()
    await this.host.start()
  }

  private async open(name: string, wire?: 'poll'): Promise<void> {
    const replies: unknown[] = []
    const onText = (text: string) => {
      const message = JSON.parse(text)
      if (message.type !== 'update') replies.push(message)
    }
    const client = await Client.connect(this.host.url, { hello: false, wire: wire ? openPoll : openSocket, onText })
    this.screens.set(name, { client, replies, toldEvents: 0 })
  }

  private async drop(name: string): Promise<void> {
    const client = this.client(name)
    this.screens.delete(name)
    client.close()
    await this.client('tv').until(({ room }) => room?.seats.some(({ id, away }) => id === client.room?.you && away))
  }

  private async request({ path, ...request }: HttpRequest): Promise<object> {
    const response = await fetch(this.host.url + this.withRealIds(path), { ...request, redirect: 'manual' })
    const type = response.headers.get('content-type')?.split(';')[0]
    const text = await response.text()
    const json: unknown = type === 'application/json' ? JSON.parse(text) : null
    return { status: response.status, type: type ?? null, location: response.headers.get('location'), json }
  }

  private async catchUp({ client, replies }: Screen): Promise<void> {
    await client.catchUp()
    // The `pong` and the `ok` of catching up are no part of the story.
    if (!client.isClosed) replies.splice(-2)
  }

  private report(screen: Screen): Heard[string] {
    const { room = null, game, log, evening, isClosed } = screen.client
    for (const id of [game?.id, evening.screening?.game]) if (id && !this.save.includes(id)) this.name(id)
    for (const { id } of room?.host?.claims ?? []) this.name(id)
    const parts = { replies: screen.replies.splice(0), isClosed, room, evening }
    if (!game) return { ...parts, game: null, events: [] }

    const { id, view, timer, held } = game
    // A game that was dealt after the save has cards of its own, and its bots are playing.
    const { mode, sets, options } = view
    if (this.aliases.has(id)) return { ...parts, game: { id, dealt: { mode, sets, options } }, events: [] }
    const events = log.slice(screen.toldEvents)
    screen.toldEvents = log.length
    return { ...parts, game: { id, view, timer, held }, events }
  }

  private name(id: string): void {
    if (!this.aliases.has(id)) this.aliases.set(id, `<id-${this.aliases.size + 1}>`)
  }

  private withRealIds(text: string): string {
    return [...this.aliases].reduce((result, [id, alias]) => result.replaceAll(alias, id), text)
  }
}
