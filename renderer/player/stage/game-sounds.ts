import { computed } from 'vue'
import { muted } from '../../sound/level'
import { useSession } from '../../stores/session'
import { gameSounds } from '../preferences'

/** Whether this device plays the game's sounds. Until its owner says, the host's does while there is no TV. */
export function useGameSounds() {
  const session = useSession()
  const isTheSpeaker = () => session.isHost && !session.room?.host?.tv
  return computed({
    get: () => !muted.value && (gameSounds.value === 'auto' ? isTheSpeaker() : gameSounds.value === 'on'),
    set(on) {
      gameSounds.value = on ? 'on' : 'off'
      // The desktop app's windows share what the TV's mute button has stored.
      if (on) muted.value = false
    },
  })
}
