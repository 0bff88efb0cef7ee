import type { Board } from '@shared/engine/public'
import { createSharedComposable } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { playSound } from '../../sound/speaker'
import { useSession } from '../../stores/session'
import { useLiveShow } from '../../table/use-live-show'
import { usePlay } from '../play'
import { useGameSounds } from './game-sounds'

/** The game as the TV's director stages it, on a screen that must also be ready for its player's answer. */
export const useShow = createSharedComposable(() => {
  const session = useSession()
  const play = usePlay()
  const sounds = useGameSounds()
  const show = useLiveShow((name) => sounds.value && playSound(name))

  /** What the player last had to decide on. The seats show it at once, and never go back behind it. */
  const decided = shallowRef<{ game?: string; board?: Board; position: number }>({ position: 0 })
  watch(
    () => session.game,
    (game) => {
      const isLive = play.question || game?.view.winners
      if (isLive || game?.id !== decided.value.game || session.log.length < decided.value.position) {
        decided.value = { game: game?.id, board: game?.view, position: isLive ? session.log.length : 0 }
      }
    },
    { immediate: true },
  )

  /** How many events have had their outcome shown. */
  const position = computed(() => {
    const { beat, position } = show.value
    if (!beat) return session.log.length
    return Math.max(decided.value.position, beat.settled ? position : position - 1)
  })
  const isBehind = computed(() => position.value < session.log.length)

  const board = computed<Board | undefined>(() => {
    if (!isBehind.value) return session.view
    return position.value > decided.value.position ? show.value.scene.board : decided.value.board
  })

  return { show, board, position, isBehind }
})
