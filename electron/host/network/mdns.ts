import Bonjour from 'bonjour-service'
import type { EventEmitter } from 'node:events'

export const SERVICE_TYPE = 'sundown'

interface Internals {
  server: { mdns: EventEmitter }
}

/** Opens an mDNS socket whose every error goes to `onError`. With an address, it sends from that adapter. */
export function openMdns(onError: (error: unknown) => void, address?: string): Bonjour {
  // These options go straight to multicast-dns, though bonjour-service's types do not say so.
  const options: object = address ? { interface: address, bind: '0.0.0.0' } : {}
  const bonjour = new Bonjour(options, onError)
  // A failure to bind bypasses the callback.
  ;(bonjour as unknown as Internals).server.mdns.on('error', onError)
  return bonjour
}
