import { once } from 'node:events'
import { createServer } from 'node:net'
import type { OpenPort } from './listen'
import { isPortTaken } from './ports'

const RETRY_MS = 2000

/**
 * The port that a table had to leave. Phones keep trying it, and their tokens are stored under it, so the table
 * is served on it too as soon as it is free.
 */
export class FormerPort {
  isServed = false
  private timer?: NodeJS.Timeout
  private isClosed = false
  /** It hands each connection to the table's own server, with the options that an HTTP server gives its sockets. */
  private readonly door = createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
    this.listener.server.emit('connection', socket),
  )

  constructor(
    private readonly listener: OpenPort,
    readonly port: number,
  ) {
    this.door.maxConnections = listener.server.maxConnections
    // A failure to listen is tried again, and one to accept costs that connection only.
    this.door.on('error', () => {})
  }

  /** Resolves after the first try. */
  async keepTrying(onServed: () => void): Promise<void> {
    const { address: host } = this.listener
    if (!(await isPortTaken(host, this.port))) {
      await once(this.door.listen({ host, port: this.port }), 'listening').catch(() => {})
    }
    if (this.isClosed) return this.close()
    this.isServed = this.door.listening
    if (this.isServed) onServed()
    else this.timer = setTimeout(() => void this.keepTrying(onServed), RETRY_MS)
  }

  close(): void {
    this.isClosed = true
    clearTimeout(this.timer)
    this.door.close()
  }
}
