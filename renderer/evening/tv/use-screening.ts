import type { Progress, Screening, ShowKind } from '@shared/protocol'
import { computed, watch } from 'vue'
import { remembered } from '../../storage'
import { useConnection } from '../../stores/connection'
import { useSession } from '../../stores/session'

/** What the TV shows of a finished game: the host's choice, or that of its own buttons until the host next chooses. */
export function useScreening() {
  const session = useSession()
  const { send } = useConnection()
  const own = remembered<{ screening?: Screening; since?: string }>('own-screening', {})

  const hosts = computed(() => session.evening.screening)
  const game = computed(() => hosts.value?.game ?? session.evening.finished?.id)
  const lastPress = computed(() => [game.value, hosts.value?.show, hosts.value?.presses].join())
  watch(lastPress, (now) => own.value.since === now || (own.value = {}), { immediate: true, flush: 'sync' })

  function choose(show: ShowKind): void {
    if (game.value === undefined || show === hosts.value?.show) return void (own.value = {})
    own.value = { screening: { game: game.value, show, paused: false, speed: 1, presses: 0 }, since: lastPress.value }
  }

  function report(progress: Progress): void {
    const { screening, since } = own.value
    if (screening) own.value = { screening: { ...screening, ...progress }, since }
    else if (hosts.value) {
      const { game, show, presses } = hosts.value
      void send({ type: 'progress', game, show, presses, ...progress }, { quiet: true })
    }
  }

  return { game, screening: computed(() => own.value.screening ?? hosts.value), choose, report }
}
