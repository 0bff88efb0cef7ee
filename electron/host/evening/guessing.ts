import { standingGuesses } from '@shared/evening'
import { guesserOf } from '../room/departures'
import type { Handlers } from '../room/inbox'
import { isInsider } from '../room/insiders'
import type { Room } from '../room/room'
import { everyone } from '../room/state'

/** Whether a guess is accepted depends only on what the guesser knows, so a refusal betrays nothing. */
export const guessMessages = (room: Room): Handlers<'guess'> => ({
  guess({ game, seat, role }, sender) {
    const person = room.personAt(sender)
    const { match } = room
    if (!person) return 'not-seated'
    if (match?.id !== game || isInsider(room, sender.token)) return 'not-now'
    const target = match.view().players[seat]
    if (!target) return 'no-such-person'
    if (target.role || !match.view(seat).me?.role || seat === room.seatOf(sender) || person.formerSeats?.includes(seat))
      return 'not-now'

    const by = guesserOf(room, person)
    const earlier = standingGuesses(match.ledger.guessesBy(by), match.events(undefined)).find(
      (other) => other.seat === seat,
    )
    // An early guess is worth more, so repeating one must not move it to a later time.
    if (earlier?.role === role) return undefined
    const present = new Set(everyone(room.state).map(({ id }) => id))
    match.ledger.keepGuesses((other) => other !== earlier && present.has(other.by))
    if (role) match.ledger.addGuess({ by, seat, role })
  },
})
