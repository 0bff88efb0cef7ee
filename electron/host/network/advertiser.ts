import type Bonjour from 'bonjour-service'
import { isIPv4 } from 'node:net'
import { setTimeout as delay } from 'node:timers/promises'
import { newId } from '../ids'
import { isLoopback } from './addresses'
import { openMdns, SERVICE_TYPE } from './mdns'
import type { Network } from './network'

const GOODBYE_MS = 500

/** Keeps the table advertised by mDNS on the address in its QR code. No failure here stops the host. */
export class Advertiser {
  private bonjour?: Bonjour

  constructor(
    private readonly network: Network,
    private readonly onError: (error: unknown) => void,
  ) {
    // A service's addresses are fixed when it is published.
    network.on('moved', () => this.publish())
    this.publish()
  }

  /** Says goodbye first, which `destroy` alone would not. */
  async close(): Promise<void> {
    const { bonjour } = this
    this.bonjour = undefined
    if (!bonjour) return
    try {
      const goodbye = new Promise((said) => bonjour.unpublishAll(said))
      await Promise.race([goodbye, delay(GOODBYE_MS, undefined, { ref: false })])
      bonjour.destroy()
    } catch (error) {
      this.onError(error)
    }
  }

  private publish(): void {
    void this.close()
    const { address, port } = this.network
    if (!address || !isIPv4(address) || isLoopback(address)) return
    // The table's own name is fetched over HTTP: here it could clash, go stale or overflow a 63-byte label.
    const name = `sundown-${newId()}`
    try {
      this.bonjour = openMdns(this.onError, address)
      this.bonjour.publish({ name, type: SERVICE_TYPE, port, host: `${name}.local`, probe: false, disableIPv6: true })
    } catch (error) {
      this.onError(error)
    }
  }
}
