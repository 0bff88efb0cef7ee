import type { Seat } from '@shared/engine/public'
import type { RefusalCode } from '@shared/protocol'
import type { Autoplay } from '../autoplay'
import { answerEarly } from '../early-answers'
import type { Handlers } from '../inbox'
import type { Match } from '../match'
import type { Room } from '../room'
import type { Screen } from '../screen'

function isInWindow(match: Match, seat: Seat, promptId: number): boolean {
  const prompt = match.view(seat).me?.prompt
  return prompt?.id === promptId && prompt.question?.timed === true
}

export function moveMessages(room: Room, autoplay: Autoplay): Handlers<'move' | 'hold' | 'stop-clock'> {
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
    move: ({ game, prompt, move }, sender) =>
      play(sender, game, (match, seat) =>
        // A pass in a window is no change to the game, so nobody else hears of it.
        move.verb === 'pass' && isInWindow(match, seat, prompt)
          ? void autoplay.windows?.pass(seat)
          : match.move(seat, prompt, move),
      ),
    'stop-clock': ({ game, prompt }, sender) =>
      play(sender, game, (match, seat) =>
        isInWindow(match, seat, prompt) ? autoplay.windows?.stopClock(seat) : 'stale-prompt',
      ),
    hold: ({ game, prompt, move }, sender) =>
      play(sender, game, (match, seat) => answerEarly(match, seat, prompt, move)),
  }
}
