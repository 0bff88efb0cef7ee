import { forgetFormerSeats } from '../departures'
import type { Handlers } from '../inbox'
import type { Lesson } from '../lesson'
import { Match } from '../match'
import { nextSeating, reseat, type Seating } from '../next-seating'
import type { Room } from '../room'
import { addBot, endCovers } from '../seating'
import { MIN_SEATS } from '../state'

export function gameMessages(room: Room, lesson: Lesson): Handlers<'start' | 'end-game' | 'pause'> {
  const { state } = room

  function replaceGame(match: Match | undefined, seating: Seating): void {
    if (room.isDealt) endCovers(state)
    forgetFormerSeats(room)
    reseat(room, seating)
    room.match = match
    state.paused = false
  }

  return {
    start({ without, addBots }) {
      if (room.isPlaying) return 'not-now'
      const seating = nextSeating(room, { isDeal: true, without })
      if (seating.seats.length < MIN_SEATS && !addBots) return 'too-few-players'
      replaceGame(Match.deal(Math.max(MIN_SEATS, seating.seats.length), state.settings), seating)
      while (state.seats.length < MIN_SEATS) addBot(state)
      lesson.stop()
    },

    'end-game'() {
      if (!room.isDealt) return 'not-now'
      replaceGame(undefined, nextSeating(room))
    },

    pause({ on }) {
      if (on && !room.isPlaying) return 'not-now'
      state.paused = on
      if (!on && room.isPlaying) lesson.stop()
    },
  }
}
