import { roleGuesses } from '@shared/bots'
import { standingGuesses } from '@shared/evening'
import type { Room } from '../room/room'

/** A step that lets a bot guess roles as its turn begins, from its own seat's view and by the rules that people have. */
export function botGuessing(room: Room): () => void {
  let lastTurn: string | undefined
  let takeBacks = room.match?.past.takeBacks

  return () => {
    const { match } = room
    const seat = match?.view().turn
    if (!match || match.isOver || seat === undefined) return
    const [turn, bot] = [`${match.id} ${match.turnNumber}`, room.state.seats[seat]]
    // A turn that the host has stepped back into is not a new one.
    const isNew = turn !== lastTurn && match.past.takeBacks <= (takeBacks ?? 0)
    lastTurn = turn
    takeBacks = match.past.takeBacks
    if (!isNew) return
    // The guesses under the name of someone who has left are still their own.
    if (!bot?.bot || bot.left) return
    try {
      const events = match.events(seat)
      const standing = standingGuesses(match.ledger.guessesBy(bot.id), events)
      for (const guess of roleGuesses(match.view(seat), events)) {
        const earlier = standing.find((other) => other.seat === guess.seat)
        if (earlier?.role === guess.role) continue
        if (earlier) match.ledger.dropBotGuess(earlier)
        match.ledger.addGuess({ by: bot.id, ...guess })
      }
    } catch (error) {
      room.log('A bot failed to guess roles', error)
    }
  }
}
