import type { HostMessage } from '@shared/protocol'
import type { OpenTransport } from './transport'

export const openSocket: OpenTransport = ({ opened, received, closed }) => {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`)
  socket.onopen = opened
  socket.onmessage = ({ data }) => received(JSON.parse(data) as HostMessage)
  socket.onclose = closed
  return {
    send: (message) => socket.send(JSON.stringify(message)),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null
      socket.close()
    },
  }
}
