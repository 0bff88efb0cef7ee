import type { ClientMessage, HostMessage, RefusalCode } from '@shared/protocol'
import { PROTOCOL_VERSION } from '@shared/protocol/version'
import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { remembered } from '../storage'

export type ConnectionStatus = 'connecting' | 'online' | 'offline' | 'replaced' | 'update-guest' | 'update-host'

export const useConnection = defineStore('connection', () => {
  const status = ref<ConnectionStatus>('connecting')
  const messages = createEventHook<HostMessage>()
  const pending = new Map<number, (refusal?: RefusalCode) => void>()
  let socket: WebSocket | undefined
  let nextRef = 0

  function connect(as: 'player' | 'table'): void {
    const token =
      as === 'player' ? remembered('token', crypto.getRandomValues(new Uint32Array(4)).join('-')) : undefined
    const hostKey = new URLSearchParams(location.hash.slice(1)).get('host') ?? undefined
    socket = new WebSocket(`ws://${location.host}/ws`)
    socket.onopen = () => void send({ type: 'hello', protocol: PROTOCOL_VERSION, token: token?.value, hostKey })
    socket.onclose = () => (status.value = 'offline')
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data) as HostMessage
      status.value = 'online'
      if (message.type === 'ok') pending.get(message.ref)?.()
      if (message.type === 'refused') pending.get(message.ref ?? -1)?.(message.code)
      void messages.trigger(message)
    }
  }

  /** Resolves with the host's refusal, or with nothing once the host has accepted. */
  function send(message: ClientMessage): Promise<RefusalCode | undefined> {
    const ref = nextRef++
    socket?.send(JSON.stringify({ ...message, ref }))
    return new Promise((resolve) => pending.set(ref, resolve))
  }

  return { status, connect, send, onMessage: messages.on }
})
