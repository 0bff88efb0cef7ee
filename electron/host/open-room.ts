import { Evening } from './evening/evening'
import { guessMessages } from './evening/guessing'
import type { History } from './evening/history'
import { reactionMessages } from './evening/reactions'
import { Screenings } from './evening/screenings'
import { Autoplay } from './room/autoplay'
import { Claims } from './room/claims'
import { Departures } from './room/departures'
import { playEarlyAnswers } from './room/early-answers'
import { Inbox } from './room/inbox'
import { Lesson } from './room/lesson'
import { gameMessages } from './room/messages/games'
import { greetingMessages } from './room/messages/greeting'
import { hintMessages } from './room/messages/hints'
import { moveMessages } from './room/messages/moves'
import { optionMessages } from './room/messages/options'
import { peopleMessages } from './room/messages/people'
import type { Pace } from './room/pace'
import { Room, type RoomOptions, type Snapshot } from './room/room'
import { sendUpdates } from './updates'

export interface OpenRoomOptions extends RoomOptions {
  pace: Pace
  history: History
}

/** Attaches every feature to a room. Data runs down this function: a message, a change, a save, the listeners. */
export function openRoom(snapshot: Snapshot, options: OpenRoomOptions) {
  const room = new Room(snapshot, options)
  const departures = new Departures(room)
  const claims = new Claims(room)
  const lesson = new Lesson(room)
  const autoplay = new Autoplay(room, options.pace)
  const evening = new Evening(room, options.history)
  const screenings = new Screenings(room, evening, lesson)

  const inbox = new Inbox(room, {
    ...greetingMessages(room),
    ...peopleMessages(room, departures),
    ...optionMessages(room),
    ...gameMessages(room, lesson),
    ...moveMessages(room),
    ...hintMessages(room),
    ...guessMessages(room),
    ...reactionMessages(room),
    ...claims.messages,
    ...lesson.messages,
    ...screenings.messages,
  })

  room.beforeSave(() => departures.forgetReturned())
  room.beforeSave(() => playEarlyAnswers(room))

  room.listen(autoplay)
  room.listen(lesson)
  room.listen(screenings)
  room.listen(evening)
  // The screens come last, so that they are sent what the other listeners made of the change.
  room.listen({ update: () => sendUpdates({ room, departures, claims, lesson, autoplay, evening, screenings }) })

  return { room, inbox, evening, screenings }
}
