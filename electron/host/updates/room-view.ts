import { rolesFor } from '@shared/engine'
import type { HostView, PersonView, RoomView } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import type { Guides } from '../guide/guides'
import { claimOf, waitingClaims } from '../room/claims'
import { departureOf } from '../room/departures'
import { portraitOf } from '../room/faces'
import { hostLink } from '../room/host-key'
import { houseFor } from '../room/house-rules'
import type { Lesson } from '../room/lesson'
import { nextSeating, wantsSeat } from '../room/next-seating'
import type { Room } from '../room/room'
import type { Screen } from '../room/screen'
import { deviceOf, MAX_SEATS, MIN_SEATS, seated, type Person } from '../room/state'
import { peopleByDevice } from '../sharing/devices'

// Everything here is built field by field. Nothing is copied from the room and then cleaned of its secrets.

const flag = (on: boolean | undefined): true | undefined => (on ? true : undefined)
const PLATFORM = process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'mac' : 'linux'

/** The part of the room's view that is the same for everyone. */
export function openRoomView(room: Room, lesson: Lesson, guides: Guides): RoomView {
  const { name, seats, watchers, settings, locked } = room.state
  const present = new Map(room.screens.greeted().map((screen) => [screen.device, screen]))
  const byDevice = peopleByDevice(room.state)
  const personView = (person: Person): PersonView => {
    const device = deviceOf(person)
    const screen = device === undefined ? undefined : present.get(device)
    const key = device === person.token ? screen?.identity?.hostKey : undefined
    const companions = byDevice.get(device)?.filter(({ id }) => id !== person.id) ?? []
    return {
      id: person.id,
      name: person.name,
      face: portraitOf(person),
      bot: person.bot,
      away: flag(!person.bot && !screen),
      learning: flag(guides.isLearning(person)),
      covered: flag(person.covered),
      host: flag(key !== undefined || person.host),
      hasHostLink: flag(key === room.state.hostKey),
      left: flag(person.left),
      watchOnly: flag(person.watchOnly),
      benched: flag(person.plan === 'sit-out'),
      sharesWith: companions.length > 0 ? companions.map(({ id }) => id) : undefined,
      lent: flag(person.lentTo !== undefined),
    }
  }
  const next = nextSeating(room, { isDeal: true })
  return {
    name,
    joinUrl: room.network.joinUrl,
    ipv6Only: flag(room.network.ipv6Only),
    movedFrom: room.network.movedFrom,
    seats: seats.map(personView),
    watchers: watchers.map(personView),
    nextGame: {
      players: next.seats.map(({ id }) => id),
      hasRoom: next.hasRoom,
      line: next.watchers.filter(wantsSeat).map(({ id }) => id),
      house: houseFor(room.state, next.seats),
    },
    minSeats: MIN_SEATS,
    maxSeats: MAX_SEATS,
    roles: rolesFor(RULE_BOOK, seated(room.state).length),
    settings,
    paused: flag(room.isPaused),
    locked: flag(locked),
    showing: lesson.showing,
    lesson: lesson.view,
  }
}

function hostView(room: Room, screen: Screen): HostView {
  const { addresses, reached, joinUrl } = room.network
  // Controls that were lent can be taken back, so their holder never learns the key.
  const key = screen.identity?.hostKey
  const hostUrl = key && joinUrl && hostLink(joinUrl, room.state.hostKey)
  return {
    key,
    hostUrl,
    addresses,
    platform: PLATFORM,
    reached,
    tv: flag(room.screens.greeted().some(({ token }) => token === undefined)),
    claims: waitingClaims(room),
    notices: [...room.notices],
  }
}

export function ownRoomView(room: Room, screen: Screen): Partial<RoomView> {
  const why = departureOf(room, screen.token)?.why
  const person = room.personAt(screen)
  return {
    you: person?.id,
    curtain: flag(screen.isCurtained),
    elsewhere: flag(person && deviceOf(person) !== screen.device),
    removed: flag(why === 'removed'),
    handedOver: flag(why === 'handed-over'),
    wifi: room.isHost(screen) || (screen.token === undefined && !room.isDealt) ? room.state.wifi : undefined,
    claim: claimOf(room, screen.token),
    host: room.isHost(screen) ? hostView(room, screen) : undefined,
  }
}
