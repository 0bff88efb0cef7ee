import type { Seat } from '@shared/engine/public'
import { isHostCommand } from '@shared/protocol'
import type { ClientMessage, HostMessage, HostNotice, HostView, RefusalCode } from '@shared/protocol'
import { EventEmitter } from 'node:events'
import { Evening } from '../evening/evening'
import type { History } from '../evening/history'
import type { Log } from '../log'
import { Claims } from './claims'
import { Dealer } from './dealer'
import { handleGuestMessage } from './guest-messages'
import { handleHostCommand } from './host-commands'
import { Lesson } from './lesson'
import { Match, type MatchData } from './match'
import type { Pace } from './pace'
import { Screen, type Link } from './screen'
import { personByToken, type Person, type Table } from './table'
import { publish } from './updates'

/** All that is needed to open a room again. */
export interface Snapshot {
  table: Table
  match?: MatchData
}

export interface RoomNetwork extends Pick<HostView, 'addresses' | 'reached'> {
  joinUrl?: string
  choose(address: string): boolean
}

export interface RoomOptions {
  network: RoomNetwork
  pace: Pace
  log: Log
  history: History
  /** Returns only when the snapshot would survive the death of this process. */
  save(snapshot: Snapshot): void
}

interface RoomEvents {
  published: []
}

/** The authority over one table. It knows no sockets: messages come in through `receive` and leave by a `Screen`. */
export class Room extends EventEmitter<RoomEvents> {
  readonly table: Table
  readonly network: RoomNetwork
  readonly claims: Claims
  readonly evening: Evening
  readonly lesson = new Lesson(() => this.publish())
  readonly notices = new Set<HostNotice>()
  /** The tokens of those whom the host has removed, so that a phone that slept through it is told too. */
  readonly removed = new Set<string>()
  dealer?: Dealer
  private readonly screens = new Set<Screen>()
  private state: 'awake' | 'asleep' | 'closed' = 'awake'

  constructor(
    { table, match }: Snapshot,
    private readonly options: RoomOptions,
  ) {
    super()
    this.table = table
    this.network = options.network
    this.claims = new Claims(table)
    this.evening = new Evening(this, options.history, options.log)
    this.setMatch(match && new Match(match))
  }

  /** A game lies on the table, running or over. */
  get isDealt(): boolean {
    return this.dealer !== undefined
  }

  get isPlaying(): boolean {
    return this.dealer?.match.isOver === false
  }

  personAt(screen: Screen): Person | undefined {
    return personByToken(this.table, screen.token)
  }

  seatOf({ token }: Screen): Seat | undefined {
    const seat = token === undefined ? -1 : this.table.seats.findIndex((person) => person.token === token)
    return seat < 0 ? undefined : seat
  }

  isHost(screen: Screen): boolean {
    return Boolean(screen.identity?.hasHostKey || this.personAt(screen)?.host)
  }

  connect(link: Link): Screen {
    const screen = new Screen(link)
    this.screens.add(screen)
    return screen
  }

  disconnect(screen: Screen): void {
    if (this.screens.delete(screen) && screen.token !== undefined) this.publish()
  }

  /** The connected screens that hold a token, the oldest connection first. */
  holdersOf(token: string | undefined): Screen[] {
    return token === undefined ? [] : [...this.screens].filter((screen) => screen.token === token)
  }

  replace(screen: Screen): void {
    this.screens.delete(screen)
    screen.send({ type: 'replaced' })
    screen.close()
  }

  receive(screen: Screen, message: ClientMessage): void {
    if (!this.screens.has(screen)) return
    const { ref } = message
    const code = message.type === 'ping' ? void screen.send({ type: 'pong' }) : this.handle(screen, message)
    if (code) screen.send({ type: 'refused', ref, code })
    else if (ref !== undefined) screen.send({ type: 'ok', ref })
  }

  /** Makes a change and commits it. One that is refused, or that throws, is not committed. */
  change(make: () => RefusalCode | undefined): RefusalCode | undefined {
    try {
      const refusal = make()
      if (!refusal) this.commit()
      return refusal
    } catch (error) {
      this.options.log('A change to the room failed', error)
      return 'host-error'
    }
  }

  /** Saves first and publishes second, so that no screen ever sees what a crash could take back. */
  commit(): void {
    if (this.state === 'closed') return
    const { table, dealer, removed } = this
    for (const token of removed) if (personByToken(table, token)) removed.delete(token)
    dealer?.update(this.state === 'awake' && !table.paused)
    const snapshot = { table, match: dealer?.match.data }
    this.options.save(snapshot)
    if (this.evening.conclude()) this.options.save(snapshot)
    this.publish()
  }

  publish(): void {
    if (this.state === 'closed') return
    publish(
      this,
      [...this.screens].filter((screen) => screen.identity),
    )
    this.tellListeners(() => this.emit('published'))
  }

  /** A table is a screen that holds no token. */
  tellTables(message: HostMessage): void {
    for (const screen of this.screens) if (screen.identity && screen.token === undefined) screen.send(message)
  }

  setMatch(match: Match | undefined): void {
    const { pace, log } = this.options
    const onMove = (moved: boolean) => (moved ? this.change(() => undefined) : this.notify('move-failed'))
    this.evening.stopScreening()
    this.dealer?.stop()
    this.dealer = match && new Dealer(match, { table: this.table, pace, log, onMove })
  }

  notify(notice: HostNotice): void {
    this.notices.add(notice)
    this.publish()
  }

  withdrawNotice(notice: HostNotice): void {
    if (this.notices.delete(notice)) this.publish()
  }

  /** Bots and timers stand still while the laptop sleeps. */
  setAsleep(asleep: boolean): void {
    if (this.state !== 'closed') this.state = asleep ? 'asleep' : 'awake'
    this.commit()
  }

  close(): void {
    this.state = 'closed'
    this.screens.clear()
    this.lesson.stop()
    this.dealer?.stop()
  }

  private tellListeners(emit: () => void): void {
    try {
      emit()
    } catch (error) {
      this.options.log('A listener to the room failed', error)
    }
  }

  private handle(screen: Screen, message: Exclude<ClientMessage, { type: 'ping' }>): RefusalCode | undefined {
    if (!screen.identity && message.type !== 'hello') return 'hello-first'
    if (!isHostCommand(message)) return this.change(() => handleGuestMessage(this, screen, message))
    return this.isHost(screen) ? this.change(() => handleHostCommand(this, message)) : 'not-host'
  }
}
