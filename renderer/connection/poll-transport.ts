import type { HostMessage } from '@shared/protocol'
import type { OpenTransport } from './transport'

/** The same messages over plain HTTP, for a browser that loads the page but never opens its WebSocket. */
export const openPoll: OpenTransport = ({ opened, received, closed }) => {
  const abort = new AbortController()
  let path = ''
  let posted: Promise<unknown> = Promise.resolve()

  async function request(url: string, init?: RequestInit): Promise<Response> {
    const response = await fetch(url, { ...init, cache: 'no-store', signal: abort.signal })
    if (!response.ok) throw new Error(`The host answered ${response.status}.`)
    return response
  }

  async function listen(): Promise<void> {
    const { id } = (await (await request('/poll', { method: 'POST' })).json()) as { id: string }
    if (abort.signal.aborted) return
    path = `/poll/${id}`
    opened()
    for (;;) {
      const messages = (await (await request(path)).json()) as HostMessage[]
      for (const message of messages) if (!abort.signal.aborted) received(message)
    }
  }

  function fail(): void {
    if (!abort.signal.aborted) closed()
  }

  listen().catch(fail)
  return {
    send(message) {
      // One at a time, so that they arrive in order.
      posted = posted.then(() => request(path, { method: 'POST', body: JSON.stringify(message) })).catch(fail)
    },
    close() {
      abort.abort()
      // Without this the host would count the player as present until the silence told it otherwise.
      if (path) fetch(path, { method: 'DELETE', keepalive: true }).catch(() => {})
    },
  }
}
