import { rolesFor } from '@shared/engine'
import type { EveningView, GameUpdate, HostMessage, HostView, PersonView, RoomView } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import { heldAnswer } from './held-answers'
import { hostLink } from './host-key'
import type { Room } from './room'
import type { Screen } from './screen'
import { MAX_SEATS, MIN_SEATS, type Person } from './table'

// Everything here is built field by field. Nothing is copied from the table and then cleaned of its secrets.

const flag = (on: boolean | undefined): true | undefined => (on ? true : undefined)
const PLATFORM = process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'mac' : 'linux'

function openRoomView(room: Room, screens: readonly Screen[]): RoomView {
  const { name, seats, watchers, settings, paused, locked } = room.table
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
    showing: room.lesson.showing,
  }
}

function hostView({ network, table, claims, notices }: Room, screen: Screen): HostView {
  // Controls that were lent can be taken back, so their holder never learns the key.
  const hostUrl = screen.identity?.hasHostKey ? network.joinUrl && hostLink(network.joinUrl, table.hostKey) : undefined
  const { addresses, reached } = network
  return { hostUrl, addresses, platform: PLATFORM, reached, claims: claims.waiting(), notices: [...notices] }
}

function changedRoom(room: Room, screen: Screen, open: RoomView, openText: string): RoomView | undefined {
  const own = {
    you: room.personAt(screen)?.id,
    removed: flag(screen.token !== undefined && room.removed.has(screen.token)),
    claim: room.claims.of(screen.token),
    host: room.isHost(screen) ? hostView(room, screen) : undefined,
  }
  const text = openText + JSON.stringify(own)
  if (text === screen.sent.room) return undefined
  screen.sent.room = text
  return { ...open, ...own }
}

function changedGame(room: Room, screen: Screen): GameUpdate | null | undefined {
  const { sent } = screen
  if (!room.dealer) {
    if (sent.game === 'none') return undefined
    sent.game = 'none'
    return null
  }
  const { match, timers } = room.dealer
  const seat = room.seatOf(screen)
  const held = heldAnswer(match, seat)
  const log = `${match.data.id} ${seat}`
  const game = `${log} ${match.revision} ${timers.revision} ${JSON.stringify(held)}`
  if (game === sent.game) return undefined
  const from = log === sent.log ? sent.events : 0
  const events = match.events(seat, from)
  Object.assign(sent, { game, log, events: from + events.length })
  return { id: match.data.id, view: match.view(seat), from, events, timer: timers.view(), held }
}

function changedEvening(room: Room, screen: Screen): EveningView | undefined {
  const view = room.evening.viewFor(screen)
  const text = JSON.stringify(view)
  if (text === screen.sent.evening) return undefined
  screen.sent.evening = text
  return view
}

/** Tells each screen what has changed for it. One for which nothing has changed hears nothing at all. */
export function publish(room: Room, screens: readonly Screen[]): void {
  const open = openRoomView(room, screens)
  const openText = JSON.stringify(open)
  for (const screen of screens) {
    const update = {
      type: 'update',
      room: changedRoom(room, screen, open, openText),
      game: changedGame(room, screen),
      evening: changedEvening(room, screen),
    } satisfies HostMessage
    if (update.room || update.evening || update.game !== undefined) screen.send(update)
  }
}
