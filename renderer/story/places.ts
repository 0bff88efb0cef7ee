import type { Place, Seat } from '@shared/engine/public'

export const seatOf = (place: Place): Seat | undefined => ('seat' in place ? place.seat : undefined)
