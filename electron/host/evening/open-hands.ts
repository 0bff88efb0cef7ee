import { isOut } from '@shared/evening'
import type { EveningView } from '@shared/protocol'
import type { Room } from '../room/room'
import type { Person } from '../room/state'
import { companionsOf } from '../sharing/devices'

/** Every hand and role, for the holder of a seat that is out, at a table that was dealt with that option. */
export function revealedTo({ match, state }: Room, viewer: Person): EveningView['revealed'] {
  const seat = state.seats.indexOf(viewer)
  if (!match?.opensHands || seat < 0 || !isOut(match.view(), seat)) return undefined
  // A living player who shares the device could see them.
  const isInPlay = (person: Person) => state.seats.includes(person) && !isOut(match.view(), state.seats.indexOf(person))
  if (companionsOf(state, viewer).some(isInPlay)) return undefined
  return state.seats.flatMap((_, each) => {
    const own = match.view(each).me
    return own ? [{ role: own.role, hand: own.hand }] : []
  })
}
