import { rolesFor } from '@shared/engine'
import type { EveningView, GameUpdate, HostMessage, HostView, PersonView, RoomView } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import type { Evening } from './evening/evening'
import type { Screenings } from './evening/screenings'
import type { Autoplay } from './room/autoplay'
import type { Claims } from './room/claims'
import type { Departures } from './room/departures'
import { earlyAnswerOf } from './room/early-answers'
import { hostLink } from './room/host-key'
import type { Lesson } from './room/lesson'
import type { Room } from './room/room'
import type { Screen } from './room/screen'
import { MAX_SEATS, MIN_SEATS, type Person } from './room/state'

// Everything here is built field by field. Nothing is copied from the room and then cleaned of its secrets.

/** The parts of a room that screens are told about. */
interface Sources {
  room: Room
  departures: Departures
  claims: Claims
  lesson: Lesson
  autoplay: Autoplay
  evening: Evening
  screenings: Screenings
}

const flag = (on: boolean | undefined): true | undefined => (on ? true : undefined)
const PLATFORM = process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'mac' : 'linux'

function openRoomView({ room, lesson }: Sources, screens: readonly Screen[]): RoomView {
  const { name, seats, watchers, settings, paused, locked } = room.state
  const present = new Map(screens.map((screen) => [screen.token, screen]))
  const personView = (person: Person): PersonView => {
    const screen = person.token === undefined ? undefined : present.get(person.token)
    return {
      id: person.id,
      name: person.name,
      bot: person.bot,
      away: flag(!person.bot && !screen),
      covered: flag(person.covered),
      host: flag(person.host || screen?.identity?.hasHostKey),
      left: flag(person.left),
      watchOnly: flag(person.watchOnly),
    }
  }
  return {
    name,
    joinUrl: room.network.joinUrl,
    seats: seats.map(personView),
    watchers: watchers.map(personView),
    minSeats: MIN_SEATS,
    maxSeats: MAX_SEATS,
    roles: rolesFor(RULE_BOOK, seats.length),
    settings,
    paused: flag(paused),
    locked: flag(locked),
    showing: lesson.showing,
  }
}

function hostView({ room: { network, state, notices }, claims }: Sources, screen: Screen): HostView {
  // Controls that were lent can be taken back, so their holder never learns the key.
  const hostUrl = screen.identity?.hasHostKey ? network.joinUrl && hostLink(network.joinUrl, state.hostKey) : undefined
  const { addresses, reached } = network
  return { hostUrl, addresses, platform: PLATFORM, reached, claims: claims.waiting(), notices: [...notices] }
}

function changedRoom(sources: Sources, screen: Screen, open: RoomView, openText: string): RoomView | undefined {
  const { room, departures, claims } = sources
  const own = {
    you: room.personAt(screen)?.id,
    removed: flag(departures.wasRemoved(screen.token)),
    claim: claims.of(screen.token),
    host: room.isHost(screen) ? hostView(sources, screen) : undefined,
  }
  const text = openText + JSON.stringify(own)
  if (text === screen.sent.room) return undefined
  screen.sent.room = text
  // The lesson's time always differs, so it is no reason to send the room again.
  return { ...open, ...own, shownMs: sources.lesson.shownMs }
}

function changedGame({ room, autoplay: { timers } }: Sources, screen: Screen): GameUpdate | null | undefined {
  const { sent } = screen
  const { match } = room
  if (!match) {
    if (sent.game === 'none') return undefined
    sent.game = 'none'
    return null
  }
  const seat = room.seatOf(screen)
  const held = earlyAnswerOf(match, seat)
  const log = `${match.id} ${seat}`
  const game = `${log} ${match.revision} ${timers?.revision} ${JSON.stringify(held)}`
  if (game === sent.game) return undefined
  const from = log === sent.log ? sent.events : 0
  const events = match.events(seat, from)
  Object.assign(sent, { game, log, events: from + events.length })
  return { id: match.id, view: match.view(seat), from, events, timer: timers?.view(), held }
}

function changedEvening({ room, evening, screenings }: Sources, screen: Screen): EveningView | undefined {
  const view = room.isPlaying
    ? { guesses: evening.guessesOf(room.personAt(screen)?.id) }
    : { ...evening.results(), screening: screenings.current }
  const text = JSON.stringify(view)
  if (text === screen.sent.evening) return undefined
  screen.sent.evening = text
  return view
}

/** Tells each screen what has changed for it. One for which nothing has changed hears nothing at all. */
export function sendUpdates(sources: Sources): void {
  const screens = sources.room.screens.greeted()
  const open = openRoomView(sources, screens)
  const openText = JSON.stringify(open)
  for (const screen of screens) {
    const update = {
      type: 'update',
      room: changedRoom(sources, screen, open, openText),
      game: changedGame(sources, screen),
      evening: changedEvening(sources, screen),
    } satisfies HostMessage
    if (update.room || update.evening || update.game !== undefined) screen.send(update)
  }
}
