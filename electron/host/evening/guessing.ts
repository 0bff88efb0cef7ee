import type { Handlers } from '../room/inbox'
import type { Room } from '../room/room'
import { everyone } from '../room/state'

/** Whether a guess is accepted depends only on what is public, so a refusal betrays nothing. */
export const guessMessages = (room: Room): Handlers<'guess'> => ({
  guess({ game, seat, role }, sender) {
    const by = room.personAt(sender)?.id
    const { match } = room
    if (by === undefined) return 'not-seated'
    if (match?.id !== game) return 'not-now'
    const target = match.view().players[seat]
    if (!target) return 'no-such-person'
    if (target.role || seat === room.seatOf(sender)) return 'not-now'

    const earlier = match.guesses.find((other) => other.by === by && other.seat === seat)
    // An early guess is worth more, so repeating one must not move it to a later time.
    if (earlier?.role === role) return undefined
    const present = new Set(everyone(room.state).map(({ id }) => id))
    match.keepGuesses((other) => other !== earlier && present.has(other.by))
    if (role) match.addGuess({ by, seat, role })
  },
})
