import { lastGame, noteDeal } from '../bench'
import { deal, hasCastFor } from '../deal'
import { forgetFormerSeats } from '../departures'
import { noteSheriff } from '../house-rules'
import type { Handlers } from '../inbox'
import type { Lesson } from '../lesson'
import type { Luck } from '../luck'
import { nextSeating, reseat, type Seating } from '../next-seating'
import type { Room } from '../room'
import { addBot, endCovers } from '../seating'
import { MIN_SEATS } from '../state'

export function gameMessages(room: Room, lesson: Lesson, luck: Luck): Handlers<'start' | 'end-game' | 'pause'> {
  const { state } = room

  function clearTable(seating: Seating): void {
    if (room.isDealt) endCovers(state)
    forgetFormerSeats(room)
    reseat(room, seating)
    room.match = undefined
    state.paused = false
  }

  return {
    start({ without, addBots, forTwo }) {
      if (room.isPlaying) return 'not-now'
      const seating = nextSeating(room, { isDeal: true, without })
      const fewest = forTwo ? 2 : MIN_SEATS
      if (seating.seats.length < fewest && !addBots) return 'too-few-players'
      // Someone has sat down since the host was offered a game for two.
      if (forTwo && seating.seats.length > fewest) return 'not-now'
      if (forTwo && !hasCastFor(state, fewest)) return 'too-few-characters'
      // The deal is made at a copy of the table, so one that throws leaves everyone where they were.
      const table = { ...state, seats: seating.seats, watchers: seating.watchers }
      while (table.seats.length < fewest) addBot(table)
      const { seats, match } = deal(table, luck)
      clearTable({ ...seating, seats })
      state.arrivals = table.arrivals
      room.match = match
      noteDeal(state)
      if (!forTwo) noteSheriff(state, state.seats[match.firstSeat])
      lesson.stop()
    },

    'end-game'() {
      if (!room.isDealt) return 'not-now'
      const isAbandoned = room.isPlaying
      state.lastGame = isAbandoned ? undefined : lastGame(room)
      clearTable(nextSeating(room, { isAbandoned }))
    },

    pause({ on }) {
      if (on && !room.isPlaying) return 'not-now'
      state.paused = on
      if (!on && room.isPlaying) lesson.stop()
    },
  }
}
