import type { GameEvent, Move, Seat } from '@shared/engine/public'
import type { EveningView, GameUpdate, HostMessage, RoomView } from '@shared/protocol'
import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Failure } from '../connection/requests'
import { onceSetsAreLoaded } from '../load-sets'
import { useConnection } from './connection'

/** What the host last told this screen. */
export const useSession = defineStore('session', () => {
  const connection = useConnection()
  const room = shallowRef<RoomView>()
  const game = shallowRef<GameUpdate>()
  const evening = shallowRef<EveningView>({})
  const log = shallowRef<GameEvent[]>([])
  const lastHint = shallowRef<Extract<HostMessage, { type: 'hint' }>>()
  const moveOnItsWay = shallowRef<{ game: string; prompt: number }>()
  const news = createEventHook<{ events: GameEvent[] }>()
  let opened = false

  const view = computed(() => game.value?.view)
  const running = computed(() => view.value !== undefined && !view.value.winners)
  const timer = computed(() => game.value?.timer)
  const held = computed(() => game.value?.held)
  const isHost = computed(() => room.value?.host !== undefined)
  const me = computed(() => {
    const { seats = [], watchers = [], you } = room.value ?? {}
    return [...seats, ...watchers].find(({ id }) => id === you)
  })

  /** How a message names one of this player's prompts. */
  function address(which: 'prompt' | 'upcoming') {
    const prompt = view.value?.me?.[which]
    return game.value && prompt && { game: game.value.id, prompt: prompt.id }
  }

  function concernsPrompt(message?: { game: string; prompt: number }): boolean {
    const now = address('prompt')
    return now !== undefined && now.game === message?.game && now.prompt === message.prompt
  }

  const hint = computed(() => (concernsPrompt(lastHint.value) ? lastHint.value?.hint : undefined))
  const sending = computed(() => concernsPrompt(moveOnItsWay.value))

  function updateGame(update?: GameUpdate): void {
    const known = update?.id === game.value?.id ? log.value.length : 0
    // What happened before this page opened is history, not news.
    const isNews = opened
    opened = true
    game.value = update
    log.value = update ? [...log.value.slice(0, update.from), ...update.events] : []
    if (isNews && log.value.length > known) void news.trigger({ events: log.value.slice(known) })
  }

  function receive(message: HostMessage): void {
    if (message.type === 'hint') lastHint.value = message
    if (message.type !== 'update') return
    if (message.room) room.value = message.room
    if (message.evening) evening.value = message.evening
    if (message.game !== undefined) updateGame(message.game ?? undefined)
  }

  connection.onMessage(onceSetsAreLoaded(receive))

  const nameOf = (seat: Seat): string => room.value?.seats[seat]?.name ?? ''

  async function move(move: Move): Promise<Failure | undefined> {
    const to = address('prompt')
    if (!to || sending.value) return 'stale-prompt'
    moveOnItsWay.value = to
    const failure = await connection.send({ type: 'move', ...to, move })
    if (moveOnItsWay.value === to) moveOnItsWay.value = undefined
    return failure
  }

  async function hold(move: Move | null): Promise<Failure | undefined> {
    const to = address('upcoming')
    return to ? connection.send({ type: 'hold', ...to, move }) : 'stale-prompt'
  }

  async function stopClock(): Promise<Failure | undefined> {
    const to = address('prompt')
    return to ? connection.send({ type: 'stop-clock', ...to }) : 'stale-prompt'
  }

  async function askHint(): Promise<Failure | undefined> {
    const to = address('prompt')
    return to ? connection.send({ type: 'hint', ...to }) : 'stale-prompt'
  }

  const state = { room, game, evening, view, log, running, me, isHost, timer, held, hint, sending }
  return { ...state, nameOf, move, hold, stopClock, askHint, onEvents: news.on }
})
