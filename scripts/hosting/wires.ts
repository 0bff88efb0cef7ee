import { once } from 'node:events'
import { WebSocket } from 'ws'

export interface WireEvents {
  received(text: string): void
  closed(): void
}

/** One connection to a host, as a screen makes it. */
export interface Wire {
  send(text: string): void
  /** Stops reading and stays open, like a phone that has gone to sleep. */
  stall(): void
  /** Ends it without a goodbye. */
  cut(): void
}

export type OpenWire = (url: string, events: WireEvents) => Promise<Wire>

export const openSocket: OpenWire = async (url, { received, closed }) => {
  const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/ws`)
  socket.on('message', (data) => received(String(data))).on('close', closed)
  await once(
    socket.on('error', () => {}),
    'open',
  )
  return { send: (text) => socket.send(text), stall: () => socket.pause(), cut: () => socket.terminate() }
}

export const openPoll: OpenWire = async (url, { received, closed }) => {
  const abort = new AbortController()
  abort.signal.addEventListener('abort', closed)
  const cut = () => abort.abort()
  const request = async (path: string, init?: RequestInit) => {
    const response = await fetch(url + path, init)
    if (!response.ok) throw new Error(`${path} answered ${response.status}`)
    return response
  }

  const { id } = await (await request('/poll', { method: 'POST' })).json()
  let isStalled = false
  let sending: Promise<unknown> = Promise.resolve()
  async function poll(): Promise<void> {
    while (!isStalled && !abort.signal.aborted) {
      const messages: unknown[] = await (await request(`/poll/${id}`)).json()
      if (!isStalled && !abort.signal.aborted) for (const message of messages) received(JSON.stringify(message))
    }
  }
  poll().catch(cut)
  abort.signal.addEventListener('abort', () => void request(`/poll/${id}`, { method: 'DELETE' }).catch(() => {}))
  return {
    send: (body) => (sending = sending.then(() => request(`/poll/${id}`, { method: 'POST', body })).catch(cut)),
    stall: () => (isStalled = true),
    cut,
  }
}
