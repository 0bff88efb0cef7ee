import { Banter } from './company/banter'
import { botGuessing } from './company/bot-guesses'
import { Evening } from './evening/evening'
import { guessMessages } from './evening/guessing'
import type { History } from './evening/history'
import { reactionMessages } from './evening/reactions'
import { Screenings } from './evening/screenings'
import { Guides } from './guide/guides'
import { Autoplay } from './room/autoplay'
import { CarriedRules, type NamedRule } from './room/carried-rules'
import { claimMessages } from './room/claims'
import { settleReturns } from './room/departures'
import { playEarlyAnswers } from './room/early-answers'
import { faceMessages } from './room/faces'
import { forgetAbsentees } from './room/house-rules'
import { Inbox, type Handlers } from './room/inbox'
import { Lesson } from './room/lesson'
import type { Luck } from './room/luck'
import { gameMessages } from './room/messages/games'
import { greetingMessages } from './room/messages/greeting'
import { hintMessages } from './room/messages/hints'
import { hostLinkMessages } from './room/messages/host-link'
import { moveMessages } from './room/messages/moves'
import { optionMessages } from './room/messages/options'
import { peopleMessages } from './room/messages/people'
import { Opening } from './room/opening'
import { swapMessages } from './room/messages/swap'
import { outdatedScreens } from './room/outdated-screens'
import type { Pace } from './room/pace'
import { Reports } from './room/reports'
import { Room, type RoomOptions, type Snapshot } from './room/room'
import { endCovers } from './room/seating'
import { SeasonShow } from './season/season-show'
import { Curtains } from './sharing/curtains'
import { deviceMessages } from './sharing/messages'
import { takeBackMessages } from './take-back/take-backs'
import { Updates } from './updates/updates'

export interface OpenRoomOptions extends RoomOptions {
  pace: Pace
  windowMs?: number
  luck: Luck
  history: History
  namedRules?: NamedRule[]
}

/** Attaches every feature to a room. Data runs down this function: a message, a change, a save, the listeners. */
export function openRoom(snapshot: Snapshot, options: OpenRoomOptions) {
  const room = new Room(snapshot, options)
  const carriedRules = new CarriedRules(room, options.namedRules)
  const lesson = new Lesson(room)
  const curtains = new Curtains(room)
  const autoplay = new Autoplay(room, curtains, options.pace, options.windowMs)
  const opening = new Opening(room, autoplay.hurry, options.pace)
  const reports = new Reports(room)
  const banter = new Banter(room)
  const evening = new Evening(room, options.history, banter)
  const screenings = new Screenings(room, evening, lesson)
  const season = new SeasonShow(room, screenings)
  const guides = new Guides(room, options.pace)

  const handlers: Handlers = {
    ...greetingMessages(room),
    ...peopleMessages(room),
    ...faceMessages(room),
    ...swapMessages(room),
    ...optionMessages(room, carriedRules),
    ...gameMessages(room, lesson, options.luck),
    ...moveMessages(room, autoplay),
    ...takeBackMessages(room),
    ...deviceMessages(room),
    ...curtains.messages,
    ...hintMessages(room),
    ...guessMessages(room),
    ...reactionMessages(room),
    ...claimMessages(room),
    ...hostLinkMessages(room),
    ...autoplay.hurry.messages,
    ...reports.messages,
    ...evening.predicting.messages,
    ...lesson.messages,
    ...opening.messages,
    ...screenings.messages,
    ...season.messages,
    ...guides.messages,
  }
  const inbox = new Inbox(room, guides.takingMoves(handlers))

  room.beforeSave(() => settleReturns(room))
  room.beforeSave(() => forgetAbsentees(room.state))
  room.beforeSave(() => carriedRules.apply())
  room.beforeSave(() => playEarlyAnswers(room))
  room.beforeSave(() => evening.predicting.withdrawFromPlayers())
  room.beforeSave(botGuessing(room))
  room.beforeSave(() => room.match?.isOver && endCovers(room.state))

  room.listen(outdatedScreens(room))
  room.listen(opening)
  room.listen(curtains)
  room.listen(autoplay)
  room.listen(reports)
  room.listen(lesson)
  room.listen(guides)
  room.listen(screenings)
  room.listen(season)
  room.listen(banter)
  room.listen(evening)
  // The screens come last, so that they are sent what the other listeners made of the change.
  room.listen(new Updates(room, { lesson, opening, autoplay, reports, evening, screenings, season, guides }))

  return { room, inbox, evening, screenings, season, carriedRules }
}
