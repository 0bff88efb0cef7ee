import { LIMITS } from '@shared/protocol'
import type { IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import { NO_ROOM, type Gate } from './gate'

const TRY_AGAIN_LATER = 1013

function attach(socket: WebSocket, address: string, gate: Gate): void {
  // A bad frame is an error on the socket. ws has closed it by then, and would throw if nobody listened.
  socket.on('error', () => {})
  const connection = gate.admit(address, {
    get queued() {
      return socket.bufferedAmount
    },
    send: (text) => socket.send(text),
    ping: () => socket.ping(),
    close: () => socket.close(),
    terminate: () => socket.terminate(),
  })
  if (!connection) {
    socket.send(NO_ROOM)
    return socket.close(TRY_AGAIN_LATER)
  }
  socket.on('message', (data: Buffer) => socket.readyState === socket.OPEN && connection.receive(data))
  socket.on('pong', () => connection.heard())
  socket.on('close', () => gate.release(connection))
}

export function webSockets(gate: Gate): (request: IncomingMessage, socket: Duplex, head: Buffer) => void {
  // A message that is somewhat too large gets a refusal. One that is far too large is not even read.
  const server = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 16 * LIMITS.messageBytes })
  return (request, socket, head) =>
    server.handleUpgrade(request, socket, head, (opened) => attach(opened, request.socket.remoteAddress ?? '', gate))
}
