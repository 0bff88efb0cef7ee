import type Bonjour from 'bonjour-service'
import { openMdns, SERVICE_TYPE } from './mdns'

const FIRST_WAIT_MS = 1000
const LONGEST_WAIT_MS = 60 * 60 * 1000

/**
 * Asks for tables on one adapter. The wait between queries doubles, as RFC 6762 §5.2 requires. A table that opens
 * in between announces itself, and is heard at once.
 */
export class Browsing {
  private readonly bonjour: Bonjour
  private browser?: Bonjour.Browser
  private timer?: NodeJS.Timeout

  constructor(
    address: string,
    private readonly onService: (service: Bonjour.Service) => void,
    onError: (error: unknown) => void,
  ) {
    this.bonjour = openMdns(onError, address)
    this.ask()
  }

  /** Asks now, and begins the doubling again. */
  ask(waitMs = FIRST_WAIT_MS): void {
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.ask(Math.min(2 * waitMs, LONGEST_WAIT_MS)), waitMs)
    // A browser asks once and reports a service once, so each query gets a new one.
    this.browser?.stop()
    this.browser = this.bonjour.find({ type: SERVICE_TYPE }, this.onService)
  }

  close(): void {
    clearTimeout(this.timer)
    this.bonjour.destroy()
  }
}
