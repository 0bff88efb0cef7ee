import Bonjour from 'bonjour-service'
import type { EventEmitter } from 'node:events'
import { isLocalNetworkDenied } from './local-network'

export const SERVICE_TYPE = 'sundown'

interface Internals {
  server: {
    mdns: EventEmitter & { query(name: string, type: string, to: null, sent: (error?: unknown) => void): void }
  }
}

/** Opens an mDNS socket whose errors go to `onError`. With an address, it sends from that adapter. */
export function openMdns(onError: (error: unknown) => void, address?: string): Bonjour {
  // These options go straight to multicast-dns, though bonjour-service's types do not say so.
  const options: object = address ? { interface: address, bind: '0.0.0.0' } : {}
  const bonjour = new Bonjour(options, onError)
  const { mdns } = (bonjour as unknown as Internals).server
  // A failure to bind bypasses the callback.
  mdns.on('error', onError)
  // So does a query that cannot be sent. That is usual on a VPN's adapter, but on macOS it may tell of a setting.
  const { query } = mdns
  mdns.query = (name, type) => query(name, type, null, (error) => isLocalNetworkDenied(error) && onError(error))
  return bonjour
}
