import type { Handlers } from '../inbox'
import { nextSeating, reseat, wantsSeat } from '../next-seating'
import type { Room } from '../room'
import { personById } from '../state'

/** While a game lies on the table nobody can be moved, so a swap is a plan that the next seating follows. */
export const swapMessages = (room: Room): Handlers<'swap'> => ({
  swap(message) {
    if (message.plays === message.sitsOut) return 'bad-message'
    const [plays, sitsOut] = [message.plays, message.sitsOut].map((id) =>
      id === undefined ? undefined : (personById(room.state, id) ?? null),
    )
    if (plays === null || sitsOut === null) return 'no-such-person'
    const { seats } = nextSeating(room, { isDeal: true })
    // Two hosts, or one double tap, must not bench a second person for the same newcomer.
    if (plays && (!wantsSeat(plays) || seats.includes(plays))) return 'not-now'
    if (sitsOut && !seats.includes(sitsOut)) return 'not-now'

    const before = plays?.plan
    if (plays) plays.plan = 'play'
    if (sitsOut) sitsOut.plan = 'sit-out'
    if (plays && !sitsOut && !nextSeating(room, { isDeal: true }).seats.includes(plays)) {
      plays.plan = before
      return 'table-full'
    }
    if (!room.isDealt) reseat(room)
  },
})
