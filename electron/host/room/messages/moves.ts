import type { Seat } from '@shared/engine/public'
import type { RefusalCode } from '@shared/protocol'
import { answerEarly } from '../early-answers'
import type { Handlers } from '../inbox'
import type { Match } from '../match'
import type { Room } from '../room'
import type { Screen } from '../screen'

export function moveMessages(room: Room): Handlers<'move' | 'hold'> {
  function play(sender: Screen, game: string, make: (match: Match, seat: Seat) => RefusalCode | undefined) {
    const seat = room.seatOf(sender)
    const person = room.personAt(sender)
    if (seat === undefined || !person) return 'not-seated'
    if (room.match?.id !== game) return 'stale-prompt'
    if (room.isPaused) return 'paused'
    const refusal = make(room.match, seat)
    if (!refusal) person.covered = false
    return refusal
  }

  return {
    move: ({ game, prompt, move }, sender) => play(sender, game, (match, seat) => match.move(seat, prompt, move)),
    hold: ({ game, prompt, move }, sender) =>
      play(sender, game, (match, seat) => answerEarly(match, seat, prompt, move)),
  }
}
