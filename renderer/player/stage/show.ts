import type { Board } from '@shared/engine/public'
import { createSharedComposable } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { useSession } from '../../stores/session'
import { useLiveShow } from '../../table/use-live-show'
import { usePlay } from '../play'
import { useGameSounds } from './game-sounds'

/** An update with more events than this has found the phone asleep. */
const MOST_EVENTS_OF_A_MOVE = 20

/** The game as the TV's director stages it, on a screen that must also be ready for its player's answer. */
export const useShow = createSharedComposable(() => {
  const session = useSession()
  const play = usePlay()
  const sounds = useGameSounds()
  const show = useLiveShow((name) => {
    // Most phones stay silent, and never download the sounds.
    if (sounds.value) import('../../sound/speaker').then(({ playSound }) => playSound(name)).catch(() => {})
  })

  /** What the player must see without waiting for the stage. The seats show it at once, and never go back behind it. */
  const shown = shallowRef<{ board?: Board; position: number }>({ position: 0 })
  watch(
    () => ({ game: session.game, position: session.log.length }),
    ({ game, position }, last) => {
      const fresh = position - (last?.position ?? 0)
      const isCatchingUp = game?.id !== last?.game?.id || fresh < 0 || fresh > MOST_EVENTS_OF_A_MOVE
      if (play.question || game?.view.winners || isCatchingUp) shown.value = { board: game?.view, position }
    },
    { immediate: true },
  )

  /** How many events have had their outcome shown. */
  const position = computed(() => {
    const { beat, position } = show.value
    if (!beat) return session.log.length
    return Math.max(shown.value.position, beat.settled ? position : position - 1)
  })
  const isBehind = computed(() => position.value < session.log.length)

  const board = computed<Board | undefined>(() => {
    if (!isBehind.value) return session.view
    return position.value > shown.value.position ? show.value.scene.board : shown.value.board
  })

  return { show, board, position, isBehind }
})
