import type { HostNotice, Settings, TableInfo } from '@shared/protocol'
import { newSecret } from './ids'
import type { Log } from './log'
import type { Network } from './network/network'
import type { CarriedRules, NamedRule } from './room/carried-rules'
import { hostLink } from './room/host-key'
import type { Inbox } from './room/inbox'
import type { Room } from './room/room'
import { MAX_SEATS, seated } from './room/state'
import { protocolOf } from './room/version'
import type { Storage } from './storage'

export interface HostStatus {
  name: string
  playing: boolean
  /** Absent when there is no network. */
  joinUrl?: string
  hostKey: string
  ipv6Only: boolean
  movedFrom?: number
  settings: Settings
  namedRules: NamedRule[]
  notices: HostNotice[]
}

export interface HostParts {
  room: Room
  inbox: Inbox
  network: Network
  log: Log
  storage: Storage
  carriedRules: CarriedRules
  close(): Promise<void>
}

/** A running host, as the program around it sees it. */
export class Host {
  readonly room: Room
  readonly inbox: Inbox
  readonly log: Log
  private closed?: Promise<void>

  constructor(private readonly parts: HostParts) {
    this.room = parts.room
    this.inbox = parts.inbox
    this.log = parts.log
  }

  get port(): number {
    return this.parts.network.port
  }

  get hostKey(): string {
    return this.room.state.hostKey
  }

  /** Opens the controls in this program's own window. It is made when first asked for, and saved with the next change. */
  appKey(): string {
    return (this.room.state.appKey ??= newSecret())
  }

  get localUrl(): string {
    return this.parts.network.localUrl
  }

  /** False while the disk refuses the save, so that stopping would lose something. */
  get isSaved(): boolean {
    return this.parts.storage.isSaved
  }

  urls(): { join: string; table: string; host: string } {
    const join = this.parts.network.joinUrl ?? `${this.localUrl}/`
    return { join, table: `${join}table`, host: hostLink(join, this.hostKey) }
  }

  info(): TableInfo {
    const { id, name, seats, locked = false } = this.room.state
    const playing = this.room.isPlaying
    return {
      id,
      name,
      protocol: protocolOf(this.room),
      players: seated({ seats }).length,
      maxSeats: MAX_SEATS,
      playing,
      locked,
    }
  }

  status(): HostStatus {
    const { state, isPlaying, notices } = this.room
    const { joinUrl, ipv6Only, movedFrom } = this.parts.network
    return {
      name: state.name,
      playing: isPlaying,
      hostKey: state.hostKey,
      joinUrl,
      ipv6Only,
      movedFrom,
      settings: state.settings,
      namedRules: this.parts.carriedRules.all,
      notices: [...notices],
    }
  }

  /** Calls the listener whenever the status has changed, until the returned function is called. */
  onStatus(listener: (status: HostStatus) => void): () => void {
    let last = JSON.stringify(this.status())
    const check = () => {
      const status = this.status()
      if (JSON.stringify(status) === last) return
      last = JSON.stringify(status)
      listener(status)
    }
    return this.room.listen({ update: check })
  }

  /** The laptop is going to sleep, and may never wake. */
  suspend(): void {
    this.room.setAsleep(true)
    void this.parts.storage.flush()
  }

  wake(): void {
    this.room.setAsleep(false)
  }

  close(): Promise<void> {
    return (this.closed ??= this.parts.close())
  }
}
