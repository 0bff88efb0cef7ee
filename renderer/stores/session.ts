import type { GameEvent, Move, Seat } from '@shared/engine/public'
import type { GameUpdate, RefusalCode, RoomView } from '@shared/protocol'
import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useConnection } from './connection'

/** What the host last told this screen. */
export const useSession = defineStore('session', () => {
  const connection = useConnection()
  const room = shallowRef<RoomView>()
  const game = shallowRef<GameUpdate>()
  const log = shallowRef<GameEvent[]>([])
  const news = createEventHook<{ events: GameEvent[] }>()
  let opened = false

  const view = computed(() => game.value?.view)

  connection.onMessage((message) => {
    if (message.type !== 'update') return
    if (message.room) room.value = message.room
    if (message.game === undefined) return
    const update = message.game ?? undefined
    const known = update?.id === game.value?.id ? log.value.length : 0
    // What happened before this page opened is history, not news.
    const isNews = opened
    opened = true
    game.value = update
    log.value = update ? [...log.value.slice(0, update.from), ...update.events] : []
    if (isNews && log.value.length > known) void news.trigger({ events: log.value.slice(known) })
  })

  const nameOf = (seat: Seat): string => room.value?.seats[seat]?.name ?? ''

  async function move(move: Move): Promise<RefusalCode | undefined> {
    const prompt = view.value?.me?.prompt
    if (!game.value || !prompt) return 'stale-prompt'
    return connection.send({ type: 'move', game: game.value.id, prompt: prompt.id, move })
  }

  async function hold(move: Move | null): Promise<RefusalCode | undefined> {
    const prompt = view.value?.me?.upcoming
    if (!game.value || !prompt) return 'stale-prompt'
    return connection.send({ type: 'hold', game: game.value.id, prompt: prompt.id, move })
  }

  return { room, game, view, log, nameOf, move, hold, onEvents: news.on }
})
