export const DEFAULT_PORT = 7777

/** How often a screen should send `ping`. */
export const HEARTBEAT_MS = 3000

/** How long a TV gives to a rule that comes into force. Bots wait for it. */
export const REVEAL_MS = 4200

export const LIMITS = {
  /** In characters as a reader counts them. */
  nameLength: 16,
  tableNameLength: 40,
  messageBytes: 4096,
  messageDepth: 8,
  /** For each connection. A burst of twice as many is let through. */
  messagesPerSecond: 50,
  connections: 200,
  /** From one other device, so that it cannot take them all. */
  connectionsPerAddress: 100,
  watchers: 100,
  peoplePerDevice: 12,
  /** Guided first games that run at once. */
  guides: 16,
  /** A screen that has this much waiting for it is dropped, and catches up when it reconnects. */
  queuedBytes: 1024 * 1024,
  /** A connection is dropped when it has been silent, or has not said hello, for this long. */
  silenceMs: 15_000,
  /** The longest that a plain-HTTP poll is held. */
  pollMs: 10_000,
} as const
