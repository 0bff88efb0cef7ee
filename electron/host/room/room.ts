import type { Seat } from '@shared/engine/public'
import type { HostNotice, HostView, RefusalCode } from '@shared/protocol'
import type { Log } from '../log'
import { peopleOn } from '../sharing/devices'
import { Match, type MatchData } from './match'
import { Presence } from './presence'
import type { Screen } from './screen'
import { Screens } from './screens'
import { personByToken, type Person, type RoomState } from './state'

/** All that is needed to open a room again, under the names that it has in a save. */
export interface Snapshot {
  table: RoomState
  match?: Readonly<MatchData>
}

export interface RoomNetwork extends Pick<HostView, 'addresses' | 'reached'> {
  joinUrl?: string
  ipv6Only?: boolean
  movedFrom?: number
  choose(address: string): boolean
}

export interface RoomOptions {
  network: RoomNetwork
  log: Log
  /** Returns only when the snapshot would survive the death of this process. */
  save(snapshot: Snapshot): void
}

export interface Listener {
  /** Something may have changed, and is saved. The listener reads what it needs from the room. */
  update?(): void
  /** The room has closed. */
  stop?(): void
}

/**
 * The people, the game, and the one way in which they change: a change, a save, and then the listeners.
 * It knows none of the features, which `openRoom` attaches.
 */
export class Room {
  readonly state: RoomState
  readonly network: RoomNetwork
  readonly log: Log
  readonly screens = new Screens()
  readonly presence = new Presence(this.screens)
  /** Whatever has taken over the TV, and pauses a game for as long as it is in here. */
  readonly interruptions = new Set<object>()
  /** Whatever the TV shows that bots and timers wait for, though people may play on. */
  readonly showpieces = new Set<object>()
  readonly notices = new Set<HostNotice>()
  /** The game that lies on the table, running or over. */
  match?: Match
  private readonly consequences: (() => void)[] = []
  private readonly listeners = new Set<Listener>()
  private isAsleep = false
  private isClosed = false

  constructor(
    { table, match }: Snapshot,
    private readonly options: RoomOptions,
  ) {
    this.state = table
    this.match = match && new Match(match)
    this.network = options.network
    this.log = options.log
  }

  get isDealt(): boolean {
    return this.match !== undefined
  }

  get isPlaying(): boolean {
    return this.match?.isOver === false
  }

  get isPaused(): boolean {
    return Boolean(this.state.paused) || (this.isPlaying && this.interruptions.size > 0)
  }

  /** Halted by something that a hurry cannot skip. */
  get isStopped(): boolean {
    return this.isAsleep || this.isPaused
  }

  /** While this holds, the host makes no move by itself. */
  get isHalted(): boolean {
    return this.isStopped || this.showpieces.size > 0
  }

  personAt(screen: Screen): Person | undefined {
    return personByToken(this.state, screen.token)
  }

  seatOf({ token }: Screen): Seat | undefined {
    const seat = token === undefined ? -1 : this.state.seats.findIndex((person) => person.token === token)
    return seat < 0 ? undefined : (this.match?.seatToMove(seat) ?? seat)
  }

  isHost(screen: Screen): boolean {
    return Boolean(screen.identity?.hostKey || this.personAt(screen)?.host)
  }

  /** Takes a screen out of the room, and tells nobody yet. Returns whether it was there. */
  forget(screen: Screen): boolean {
    if (!this.screens.delete(screen)) return false
    for (const person of peopleOn(this.state, screen.device)) this.presence.noteGone(person)
    return true
  }

  /** Adds a step that ends every change, so that what it does is saved and shown together with that change. */
  beforeSave(consequence: () => void): void {
    this.consequences.push(consequence)
  }

  /** Listeners are told in the order in which they were added. Returns a function that removes this one. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Makes a change and commits it. One that is refused, or that throws, is not committed. */
  change(make: () => RefusalCode | undefined): RefusalCode | undefined {
    try {
      const refusal = make()
      if (!refusal) this.commit()
      return refusal
    } catch (error) {
      this.log('A change to the room failed', error)
      return 'host-error'
    }
  }

  /** Saves first and publishes second, so that no screen ever sees what a crash could take back. */
  commit(): void {
    if (this.isClosed) return
    for (const consequence of this.consequences) consequence()
    this.options.save({ table: this.state, match: this.match?.saved() })
    this.publish()
  }

  /** Tells the listeners. Call it directly only for what is never saved, such as a screen that has gone. */
  publish(): void {
    if (this.isClosed) return
    for (const listener of this.listeners) {
      try {
        listener.update?.()
      } catch (error) {
        this.log('A listener to the room failed', error)
      }
    }
  }

  notify(notice: HostNotice): void {
    if (this.notices.has(notice)) return
    this.notices.add(notice)
    this.publish()
  }

  withdrawNotice(notice: HostNotice): void {
    if (this.notices.delete(notice)) this.publish()
  }

  setAsleep(asleep: boolean): void {
    this.isAsleep = asleep
    this.commit()
  }

  close(): void {
    this.isClosed = true
    this.screens.clear()
    for (const listener of this.listeners) listener.stop?.()
  }
}
