import { LIMITS, type HostMessage } from '@shared/protocol'
import { isOwnAddress } from '../network/addresses'
import type { Inbox } from '../room/inbox'
import { Connection, SWEEP_MS, type Transport } from './connection'

export const NO_ROOM = JSON.stringify({ type: 'refused', code: 'too-many-connections' } satisfies HostMessage)

/** Admits connections while there is room, and drops those that have gone silent. */
export class Gate {
  private readonly connections = new Set<Connection>()
  private readonly sweeper = setInterval(() => this.connections.forEach((each) => each.sweep()), SWEEP_MS)

  constructor(
    private readonly inbox: Inbox,
    private readonly messagesPerSecond: number = LIMITS.messagesPerSecond,
  ) {}

  admit(address: string, transport: Transport): Connection | undefined {
    if (this.connections.size >= LIMITS.connections) return undefined
    const fromThere = [...this.connections].filter((connection) => connection.address === address).length
    if (fromThere >= LIMITS.connectionsPerAddress && !isOwnAddress(address)) return undefined
    const connection = new Connection(address, transport, this.inbox, this.messagesPerSecond)
    this.connections.add(connection)
    return connection
  }

  /** Call once the transport has ended, and never from inside one of its own methods. */
  release(connection: Connection): void {
    if (this.connections.delete(connection)) connection.leaveRoom()
  }

  close(): void {
    clearInterval(this.sweeper)
    this.connections.forEach((connection) => connection.terminate())
  }
}
