export interface TransportEvents {
  opened(): void
  received(text: string): void
  closed(): void
}

/** One connection to the host, used once. It reports nothing after `close`. */
export interface Transport {
  send(text: string): void
  close(): void
}

export type OpenTransport = (events: TransportEvents) => Transport
