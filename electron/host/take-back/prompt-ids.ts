import { movesOf, type Game } from '@shared/engine'
import type { GameView, Prompt } from '@shared/engine/public'

// A take-back winds the engine's prompt ids back. Screens are shown them raised, so that none is used twice.

export function withIdsRaised(view: GameView, by = 0): GameView {
  if (!view.me || by === 0) return view
  const raised = (prompt?: Prompt) => prompt && { ...prompt, id: prompt.id + by }
  return { ...view, me: { ...view.me, prompt: raised(view.me.prompt), upcoming: raised(view.me.upcoming) } }
}

/** How far each seat's ids are raised once the game has gone back from `now` to `then`. */
export function skippedIdsAfter(skipped: readonly number[], now: Game, then: Game): number[] {
  return now.state.players.map((_, seat) => {
    const [asked, askedThen] = [now, then].map((game) => game.prompt(game.seatToMove(seat)))
    // A question that is unchanged, as when several pick characters at once, keeps its id.
    const goesOn = asked?.question && JSON.stringify(asked) === JSON.stringify(askedThen)
    return (skipped[seat] ?? 0) + (goesOn ? 0 : movesOf(now, seat) + 1 - movesOf(then, seat))
  })
}
