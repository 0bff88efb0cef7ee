import type { Seat } from '@shared/engine/public'
import { computed } from 'vue'
import { isPaired } from '../../pairs/stance'
import { useSession } from '../../stores/session'

/** The seats that this screen's owner can guess about now. */
export function useSuspects() {
  const session = useSession()
  return computed((): Seat[] => {
    const { view, me } = session
    if (!view || !me || session.evening.insider || isPaired(view)) return []
    const own = [view.me?.seat, ...(session.evening.formerSeats ?? [])]
    return view.players.flatMap(({ role }, seat) => (role || own.includes(seat) ? [] : [seat]))
  })
}
