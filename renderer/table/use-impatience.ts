import type { Seat } from '@shared/engine/public'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watch } from 'vue'
import { t } from '../i18n'
import { playSound } from '../sound/speaker'
import { useSession } from '../stores/session'
import { isolate } from '../story/isolate'

/** Seconds without a move before a seat starts to shake. After twice as long the headline calls its player. */
const PATIENCE = { answer: 10, thought: 20 }
const MOST_KNOCKS = 3

/** Phones lock between turns and iPhones cannot vibrate, so it is the TV that calls a slow player. */
export function useImpatience() {
  const session = useSession()
  const waited = ref(0)

  const slow = computed<Seat[]>(() => {
    const { room, view } = session
    if (!room || !view || room.paused || room.showing || room.opening || view.question?.timed) return []
    return view.waiting.filter((seat) => !room.seats[seat]?.bot && !room.seats[seat]?.covered)
  })

  const level = computed(() => {
    const { shape, kind } = session.view?.question ?? {}
    const patience = shape === 'turn' || kind === 'character' ? PATIENCE.thought : PATIENCE.answer
    return Math.floor(waited.value / patience)
  })

  useIntervalFn(() => (waited.value = slow.value.length ? waited.value + 1 : 0), 1000)
  watch([() => session.log.length, () => session.game?.id, () => slow.value.join()], () => (waited.value = 0))
  watch(level, (now) => now > 0 && now <= MOST_KNOCKS && playSound('nudge'))

  return computed(() => {
    const [seat, another] = slow.value
    if (seat === undefined || level.value === 0) return undefined
    const values = { name: isolate(session.nameOf(seat)) }
    if (another !== undefined) return { seats: slow.value }
    if (session.room?.seats[seat]?.away) return { seats: slow.value, shout: t('table.wake', values) }
    return { seats: slow.value, shout: level.value > 1 ? t('table.hurry', values) : undefined }
  })
}
