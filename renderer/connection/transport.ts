import type { ClientMessage, HostMessage } from '@shared/protocol'

export interface TransportEvents {
  opened(): void
  received(message: HostMessage): void
  closed(): void
}

/** One connection to the host, used once. It reports nothing after `close`. */
export interface Transport {
  send(message: ClientMessage): void
  close(): void
}

export type OpenTransport = (events: TransportEvents) => Transport
