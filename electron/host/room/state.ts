import { DEFAULT_OPTIONS, type Seat } from '@shared/engine/public'
import type { Scoreboard } from '@shared/evening'
import type { BotLevel, PersonId, Settings, Wifi } from '@shared/protocol'
import { FIRST_SET } from '@shared/sets/facts'
import { newId, newSecret } from '../ids'

/** The fewest for a game with roles. A game for two is dealt only when it is asked for. */
export const MIN_SEATS = 3
export const MAX_SEATS = 8
export const DEFAULT_LEVEL: BotLevel = 'normal'
export const DEFAULT_SETTINGS: Settings = {
  ...DEFAULT_OPTIONS,
  sets: [FIRST_SET],
  variants: [],
  house: {},
  bench: 'host',
  turnSeconds: 0,
  answerSeconds: 0,
  hints: true,
  reactions: true,
  openHands: false,
  pace: 'relaxed',
  banter: true,
  takeBacks: true,
}

export const PLANS = ['play', 'sit-out'] as const

export interface Person {
  id: PersonId
  name: string
  /** The secret that holds the seat. A bot has none. */
  token?: string
  face?: string
  /** The token of the device on which they were added, if they have none of their own. */
  device?: string
  /** The token of the device to which the host has moved them. */
  lentTo?: string
  bot?: BotLevel
  /** A bot plays for them until they are back. */
  covered?: boolean
  /** The host has lent them the controls. */
  host?: boolean
  /** They have left a game, and a bot finishes it. */
  left?: boolean
  watchOnly?: boolean
  /** What the host has decided for them in the next game. */
  plan?: (typeof PLANS)[number]
  /** How many games they have been dealt into since they last sat one out. */
  gamesInARow?: number
  /** The id under which they left this game, which its seat keeps until the game is cleared away. */
  formerId?: PersonId
  /** The seats that they held earlier in this game, and whose roles they therefore know. */
  formerSeats?: Seat[]
}

export const DEPARTURE_REASONS = ['left', 'removed', 'handed-over'] as const

/** A device that has lost its place, and who it was. */
export interface Departure {
  token: string
  id: PersonId
  name: string
  why: (typeof DEPARTURE_REASONS)[number]
  /** Those that it held in this game. */
  seats: Seat[]
}

/** A device's request for a person's place. */
export interface Claim {
  id: string
  token: string
  person: PersonId
  state: 'waiting' | 'declined'
}

export interface LastGame {
  players: PersonId[]
  /** Those who were eliminated, in that order. */
  out: PersonId[]
}

/** All that outlives a game and a restart, as plain JSON. */
export interface RoomState {
  id: string
  hostKey: string
  /** Like the host's key, for the desktop app's own window. It is in no link, so a new link leaves it alone. */
  appKey?: string
  name: string
  settings: Settings
  seats: Person[]
  watchers: Person[]
  /** How many people have ever joined, which gives each a new id. */
  arrivals: number
  paused?: boolean
  locked?: boolean
  wifi?: Wifi
  scores?: Scoreboard
  claims?: Claim[]
  claimsMade?: number
  /** The finished game that was cleared away, until the next deal. */
  lastGame?: LastGame
  /** Who has been Sheriff in the present rotation, the latest last. */
  sheriffs?: PersonId[]
  /** The latest first. */
  departures?: Departure[]
}

export function newRoomState(name: string, settings: Settings = DEFAULT_SETTINGS): RoomState {
  return { id: newId(), hostKey: newSecret(), name, settings, seats: [], watchers: [], arrivals: 0 }
}

/** Each once. In `seats`, whoever plays two seats of the game on the table is there twice. */
export const seated = ({ seats }: Pick<RoomState, 'seats'>): Person[] => [...new Set(seats)]

export const everyone = (state: RoomState): Person[] => [...seated(state), ...state.watchers]

const personWho = ({ seats, watchers }: RoomState, fits: (person: Person) => boolean) =>
  seats.find(fits) ?? watchers.find(fits)

export const personById = (state: RoomState, id: PersonId): Person | undefined =>
  personWho(state, (person) => person.id === id)

export const personByToken = (state: RoomState, token: string | undefined): Person | undefined =>
  token === undefined ? undefined : personWho(state, (person) => person.token === token)

/** The token of the device on which a person plays now. */
export const deviceOf = ({ lentTo, device, token }: Pick<Person, 'lentTo' | 'device' | 'token'>): string | undefined =>
  lentTo ?? device ?? token

/** The level of the bot that plays a person's seat now, if one does. */
export const botLevelOf = (person: Person | undefined): BotLevel | undefined =>
  person?.bot ?? (person?.covered ? DEFAULT_LEVEL : undefined)
