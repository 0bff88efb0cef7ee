import { LIMITS } from '@shared/protocol'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { newSecret } from '../ids'
import type { Connection, Transport } from './connection'
import { NO_ROOM, type Gate } from './gate'
import { replyJson, replyText } from './reply'

const GONE = 410

/** A socket made of requests. Nothing is acknowledged: when a request fails, the screen opens a new one. */
class Poll implements Transport {
  queued = 0
  private messages: string[] = []
  private held?: { response: ServerResponse; timeout: NodeJS.Timeout }
  private closing = false

  constructor(private readonly onEnd: () => void) {}

  send(text: string): void {
    if (this.closing) return
    this.queued += Buffer.byteLength(text)
    // An update and the `ok` behind it leave in one response.
    if (this.messages.push(text) === 1) queueMicrotask(() => this.flush())
  }

  close(): void {
    this.closing = true
    this.flush()
  }

  terminate(): void {
    this.messages = []
    this.close()
    queueMicrotask(this.onEnd)
  }

  hold(response: ServerResponse): void {
    this.flush()
    this.held = { response, timeout: setTimeout(() => this.flush(), LIMITS.pollMs) }
    response.on('close', () => this.held?.response === response && this.terminate())
    if (this.messages.length > 0 || this.closing) this.flush()
  }

  private flush(): void {
    if (!this.held) return
    const { response, timeout } = this.held
    clearTimeout(timeout)
    this.held = undefined
    replyJson(response, 200, `[${this.messages.join(',')}]`)
    this.messages = []
    this.queued = 0
    if (this.closing) queueMicrotask(this.onEnd)
  }
}

/** Reads one byte more than a message may have, which is enough to refuse it. */
function readBody(request: IncomingMessage, onBody: (body: Buffer) => void): void {
  let body = Buffer.alloc(0)
  const finish = () => {
    request.off('data', add).off('end', finish)
    onBody(body)
  }
  const add = (chunk: Buffer) => {
    body = Buffer.concat([body, chunk])
    if (body.length > LIMITS.messageBytes) finish()
  }
  request.on('data', add).on('end', finish)
}

/** The same protocol over plain HTTP, for a browser whose WebSocket never opens. */
export function longPolls(gate: Gate): (request: IncomingMessage, response: ServerResponse, id?: string) => void {
  const polls = new Map<string, { poll: Poll; connection: Connection }>()

  function open(request: IncomingMessage, response: ServerResponse): void {
    const id = newSecret()
    const poll = new Poll(() => polls.delete(id) && connection && gate.release(connection))
    const connection: Connection | undefined = gate.admit(request.socket.remoteAddress ?? '', poll)
    if (!connection) return replyJson(response, 503, NO_ROOM)
    polls.set(id, { poll, connection })
    replyJson(response, 200, JSON.stringify({ id }))
  }

  return (request, response, id) => {
    if (id === undefined) return request.method === 'POST' ? open(request, response) : replyText(response, 405)
    const { poll, connection } = polls.get(id) ?? {}
    if (!poll || !connection) return replyText(response, GONE)
    connection.heard()
    switch (request.method) {
      case 'GET':
        return poll.hold(response)
      case 'POST':
        return readBody(request, (body) => {
          connection.receive(body)
          replyText(response, 204)
        })
      case 'DELETE':
        poll.terminate()
        return replyText(response, 204)
      default:
        return replyText(response, 405)
    }
  }
}
