import type { Handlers } from '../inbox'
import type { Lesson } from '../lesson'
import { Match } from '../match'
import type { Room } from '../room'
import { nextSeating, reseat } from '../seating'
import { MIN_SEATS } from '../state'

export function gameMessages(room: Room, lesson: Lesson): Handlers<'start' | 'end-game' | 'pause'> {
  const { state } = room

  function replaceGame(match: Match | undefined): void {
    reseat(room)
    room.match = match
    state.paused = false
  }

  return {
    start() {
      if (room.isPlaying) return 'not-now'
      const players = nextSeating(room).seats.length
      if (players < MIN_SEATS) return 'too-few-players'
      replaceGame(Match.deal(players, state.settings))
      lesson.stop()
    },

    'end-game'() {
      if (!room.isDealt) return 'not-now'
      replaceGame(undefined)
    },

    pause({ on }) {
      if (on && !room.isPlaying) return 'not-now'
      state.paused = on
    },
  }
}
