import { lastGame, noteDeal } from '../bench'
import { forgetFormerSeats } from '../departures'
import { houseFor, noteSheriff } from '../house-rules'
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
      const players = Math.max(MIN_SEATS, seating.seats.length)
      const people = seating.seats.filter(({ bot }) => !bot).length
      const match = Match.deal({ players, people, house: houseFor(state, seating.seats) }, state.settings)
      replaceGame(match, seating)
      while (state.seats.length < MIN_SEATS) addBot(state)
      noteDeal(state)
      noteSheriff(state, state.seats[match.firstSeat])
      lesson.stop()
    },

    'end-game'() {
      if (!room.isDealt) return 'not-now'
      const isAbandoned = room.isPlaying
      state.lastGame = isAbandoned ? undefined : lastGame(room)
      replaceGame(undefined, nextSeating(room, { isAbandoned }))
    },

    pause({ on }) {
      if (on && !room.isPlaying) return 'not-now'
      state.paused = on
      if (!on && room.isPlaying) lesson.stop()
    },
  }
}
