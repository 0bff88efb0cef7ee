import type { OpenTransport } from './transport'

export const openSocket: OpenTransport = ({ opened, received, closed }) => {
  const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/ws`)
  socket.onopen = opened
  socket.onmessage = ({ data }) => received(String(data))
  socket.onclose = closed
  return {
    send: (text) => socket.send(text),
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null
      socket.close()
    },
  }
}
