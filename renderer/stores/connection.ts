import type { ClientMessage, HostMessage } from '@shared/protocol'
import { PROTOCOL_VERSION } from '@shared/protocol/version'
import { createEventHook, useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref } from 'vue'
import { hostKeyInAddress, Identity } from '../connection/identity'
import { knock } from '../connection/knock'
import { Link } from '../connection/link'
import { openPoll } from '../connection/poll-transport'
import { Requests, type Failure } from '../connection/requests'
import { openSocket } from '../connection/socket-transport'

/** The states that retrying cannot mend. */
export type Halt = 'replaced' | 'update-guest' | 'update-host'
export type ConnectionStatus = 'connecting' | 'online' | 'offline' | Halt

export const useConnection = defineStore('connection', () => {
  const status = ref<ConnectionStatus>('connecting')
  const isLinkWrong = ref(false)
  const messages = createEventHook<HostMessage>()
  const failures = createEventHook<Failure>()
  let identity: Identity | undefined
  /** Only opening the page, or asking to play here, shows that somebody is looking at it. */
  let unattended = document.hidden

  const requests = new Requests((message) => link.send(message))
  const link: Link = new Link([openSocket, openPoll], knock, {
    opened: () => link.send({ type: 'hello', protocol: PROTOCOL_VERSION, ...identity?.greeting, unattended }),
    received: receive,
    lost: () => goDown('offline'),
  })

  function goDown(reason: 'offline' | Halt): void {
    if (reason !== 'offline') link.stop()
    status.value = reason
    requests.suspend()
  }

  function receive(message: HostMessage): void {
    // After a handover this device holds no seat, so coming back takes nothing from anyone.
    if (message.type === 'replaced') return message.handedOver ? greetAgain() : goDown('replaced')
    if (message.type === 'update' && message.room && identity?.settleKey(message.room.host?.key)) {
      isLinkWrong.value = true
      if (identity.greeting.hostKey) return greetAgain()
    }
    if (message.type === 'ok') requests.answer(message.ref)
    if (message.type === 'refused') {
      if (message.code === 'update-guest' || message.code === 'update-host') return goDown(message.code)
      if (message.ref !== undefined) requests.answer(message.ref, message.code)
      else if (message.code === 'too-many-connections') void failures.trigger(message.code)
    }
    if (message.type === 'update' && status.value !== 'online') {
      status.value = 'online'
      unattended = true
      requests.resume()
    }
    void messages.trigger(message)
  }

  function connect(as: 'player' | 'table'): void {
    if (as === 'player') identity = new Identity()
    link.start()
  }

  /** Takes the seat back from another tab. */
  function reconnect(): void {
    unattended = false
    greetAgain()
  }

  function greetAgain(): void {
    requests.suspend()
    status.value = 'connecting'
    link.start()
  }

  /** Resolves with the failure, or with nothing once the host has accepted. `quiet` leaves showing it to the caller. */
  async function send(message: ClientMessage, { quiet = false } = {}): Promise<Failure | undefined> {
    const failure = await requests.send(message)
    if (failure && !quiet) void failures.trigger(failure)
    return failure
  }

  useEventListener(document, 'visibilitychange', () => document.hidden || link.probe())
  useEventListener(['online', 'offline'], () => link.probe())
  useEventListener('pageshow', ({ persisted }) => persisted && link.probe())
  // Opening the host's link in a tab that is already here changes only the hash.
  useEventListener('hashchange', () => hostKeyInAddress() && location.reload())

  return { status, isLinkWrong, connect, reconnect, send, onMessage: messages.on, onFailure: failures.on }
})
