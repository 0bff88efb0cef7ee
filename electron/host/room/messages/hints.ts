import { hintFor } from '@shared/bots'
import type { GameView, Hint } from '@shared/engine/public'
import type { Handlers } from '../inbox'
import type { Room } from '../room'

export function hintMessages(room: Room): Handlers<'hint'> {
  // Working out a hint reads the whole history, so it is kept for as long as the view that it was made for.
  const hints = new WeakMap<GameView, Hint>()

  return {
    hint({ game, prompt }, sender) {
      const { match } = room
      const seat = room.seatOf(sender)
      if (seat === undefined) return 'not-seated'
      if (match?.id !== game) return 'stale-prompt'
      if (!room.state.settings.hints) return 'hints-off'
      const view = match.view(seat)
      if (view.me?.prompt?.id !== prompt) return 'stale-prompt'
      if (!view.me.prompt.question) return 'not-now'
      const hint = hints.get(view) ?? hintFor(view, match.events(seat), match.knowledge(seat))
      hints.set(view, hint)
      sender.send({ type: 'hint', game, prompt, hint })
    },
  }
}
