import type { House } from '@shared/engine/public'
import { namedIn, namedSheriff, withoutAbsentees, type PersonId } from '@shared/protocol'
import { castOf, rulesAt, modeAt } from '@shared/sets/facts'
import { everyone, seated, type Person, type RoomState } from './state'

/** Whom a house rule can be about. */
export const peopleAt = (state: RoomState): PersonId[] =>
  everyone(state)
    .filter(({ left }) => !left)
    .map(({ id }) => id)

/** A rule about a person goes when they do. */
export function forgetAbsentees(state: RoomState): void {
  const { house } = state.settings
  const named = namedIn(house)
  if (named.length === 0) return
  const people = peopleAt(state)
  if (named.some((id) => !people.includes(id)))
    state.settings = { ...state.settings, house: withoutAbsentees(house, people) }
}

/** The star goes clockwise, past those who have worn it more recently than someone else at the table. */
function nextInRotation(seats: readonly Person[], sheriffs: readonly PersonId[]): Person | undefined {
  const from = seats.findIndex(({ id }) => id === sheriffs.at(-1)) + 1
  const clockwise = [...seats.slice(from), ...seats.slice(0, from)]
  return clockwise.sort((a, b) => sheriffs.indexOf(a.id) - sheriffs.indexOf(b.id))[0]
}

/** Who of these would be Sheriff, unless it is left to the lot. */
function nextSheriff({ settings: { house }, sheriffs = [] }: RoomState, seats: Person[]): Person | undefined {
  if (house.sheriff === 'rotation') return nextInRotation(seats, sheriffs)
  return seats.find(({ id }) => id === namedSheriff(house))
}

/** A rotation that is switched on later begins beside the last Sheriff. */
export function noteSheriff(state: RoomState, sheriff: Person | undefined): void {
  const people = peopleAt(state)
  const earlier = state.settings.house.sheriff === 'rotation' ? (state.sheriffs ?? []) : []
  state.sheriffs = sheriff && [...earlier.filter((id) => id !== sheriff.id && people.includes(id)), sheriff.id]
}

/** The house rules as they bear on a game between these people. Undefined when none does. */
export function houseFor(state: RoomState, seats: Person[]): House | undefined {
  const players = seated({ seats }).length
  const settings = rulesAt(players, state.settings)
  const { charactersFrom, ...rules } = settings.house
  const banned = castOf(settings).filter((id) => rules.banned?.includes(id))
  // A mode with no roles has no Sheriff, and a pick of its own.
  const hasRoles = modeAt(players)?.roles[players]?.length !== 0
  const offersThree = hasRoles ? rules.offersThree : undefined
  const sheriff = hasRoles ? nextSheriff(state, seats) : undefined
  const lives = seats.map(({ id }) => rules.lives?.find(({ person }) => person === id)?.change ?? 0)
  const house: House = {
    offersThree,
    banned: banned.length > 0 ? banned : undefined,
    charactersFrom,
    sheriff: sheriff && { seat: seats.indexOf(sheriff), by: rules.sheriff === 'rotation' ? 'rotation' : 'name' },
    lives: lives.some(Boolean) ? lives : undefined,
  }
  return Object.values(house).some(Boolean) ? house : undefined
}
