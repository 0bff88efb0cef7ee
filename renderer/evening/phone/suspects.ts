import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { useSession } from '../../stores/session'

/** The seats that this screen's owner can guess about now. */
export function useSuspects() {
  const session = useSession()
  return computed((): Seat[] => {
    const { view, me } = session
    if (!view || !me) return []
    return view.players.flatMap(({ role }, seat) => (role || seat === view.me?.seat ? [] : [seat]))
  })
}
