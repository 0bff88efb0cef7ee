import { watch } from 'vue'
import type { SoundName } from '../sound/sounds'
import { useSession } from '../stores/session'
import { useDirector } from './staging/director'

/** Stages the running game as the host's updates come in. */
export function useLiveShow(onSound: (name: SoundName) => void) {
  const session = useSession()
  const { show, play, cut } = useDirector({ live: true, onSound })

  watch(
    () => ({ id: session.game?.id, log: session.log, takeBacks: session.game?.takeBacks }),
    ({ id, log, takeBacks }, last) => {
      if (id === last?.id && log === last?.log) return
      const known = id === last?.id ? (last?.log.length ?? 0) : 0
      // Events from before this page opened are not staged, nor is a log that a restarted host has cut short.
      const isHistory = !last || log.length < known || (id !== last.id && log[0]?.type !== 'start')
      if (isHistory || (id === last.id && takeBacks !== last.takeBacks)) return cut(log, session.view)
      if (id !== last.id) cut([])
      play(log.slice(known), session.view)
    },
    { immediate: true },
  )

  return show
}
