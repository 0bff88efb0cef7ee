import type { House, Role, Seat, SetId, TableOptions } from '../engine/public'
import type { GuideView } from './guide'
import type { BenchRule, HouseRules } from './house-rules'
import type { LessonView } from './lesson'
import type { Wifi } from './wifi'

/** Public, and stable for as long as someone is at the table. It is not their secret token. */
export type PersonId = string

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const
export type BotLevel = (typeof BOT_LEVELS)[number]

export const PACES = ['relaxed', 'brisk', 'fast'] as const
export type BotPace = (typeof PACES)[number]

export interface Settings extends TableOptions {
  sets: SetId[]
  /** The sets' optional rules, each of which can be played without its set. */
  variants: string[]
  house: HouseRules
  bench: BenchRule
  /** 0 is no timer. */
  turnSeconds: number
  answerSeconds: number
  hints: boolean
  reactions: boolean
  /** From the next deal, the eliminated see every hand and role. */
  openHands: boolean
  pace: BotPace
  /** Bots say a line now and then. */
  banter: boolean
  /** Players can take a move back, and the host can step back. */
  takeBacks: boolean
}

export interface PersonView {
  id: PersonId
  name: string
  /** The id of a portrait that is no character's. */
  face?: string
  bot?: BotLevel
  /** No screen of theirs is connected. */
  away?: true
  /** A bot plays for them until they are back. */
  covered?: true
  /** They are in the middle of the guided game. */
  learning?: true
  /** They hold the host's controls. */
  host?: true
  /** They hold them by the host's link, so only a new link takes them away. */
  hasHostLink?: true
  /** They have left a game, and a bot finishes it. The seat goes at the next deal. */
  left?: true
  /** A watcher who does not want a seat. */
  watchOnly?: true
  /** The host has put them on the bench for the next game. */
  benched?: true
  /** The others who play on their device. */
  sharesWith?: PersonId[]
  /** The host has moved them to a device that is not their own. */
  lent?: true
}

/** Someone asks for a seat: their own from a new phone, or a bot's. */
export interface ClaimView {
  id: string
  person: PersonId
  /** The asker's name, if they have given one. */
  name?: string
  /** The device that asks is not connected. */
  away?: true
}

export type HostNotice =
  'save-failed' | 'save-recovered' | 'save-lost' | 'save-newer' | 'mdns-failed' | 'move-failed' | 'history-failed'

/** Sent only to a screen that holds the host's controls. */
export interface HostView {
  /** The key with which this screen greets the host from now on. A screen with lent controls has none. */
  key?: string
  /** Opens the host's controls on another device. Only beside `key`. */
  hostUrl?: string
  addresses: { address: string; adapter: string }[]
  platform: 'windows' | 'mac' | 'linux'
  /** Whether any other device has reached the host. */
  reached: boolean
  /** A table display is connected. Without one, the host's device plays the game's sounds. */
  tv?: true
  claims: ClaimView[]
  notices: HostNotice[]
}

/** The TV presents each of `seats` in turn, and is at the index `page`. */
export interface OpeningView {
  seats: Seat[]
  page: number
}

export interface RoomView {
  name: string
  /** Absent when the host has no network. */
  joinUrl?: string
  /** The host's network has only IPv6, so there is no address that a phone can open. */
  ipv6Only?: true
  /** The port that the table had to leave, until it has it again or every player is back. */
  movedFrom?: number
  /** Clockwise. During a game, a person's index is their seat. */
  seats: PersonView[]
  /** Those without a seat, the first in line first. */
  watchers: PersonView[]
  /** Who would be dealt in now, and whether one more person who came would be. */
  nextGame: {
    players: PersonId[]
    hasRoom: boolean
    /** Those who want a seat and would have none, connected or not, the first in line first. */
    line: PersonId[]
    /** The house rules that would bear on it, by index in `players`. */
    house?: House
  }
  minSeats: number
  maxSeats: number
  /** The roles that the current head count deals; empty when it is too small. */
  roles: Role[]
  settings: Settings
  paused?: true
  locked?: true
  /** What the host has put on the TV in place of the table. */
  showing?: 'how-to-play'
  lesson?: LessonView
  opening?: OpeningView
  /** For the poster: only to the host's screens, and to a TV in the lobby. */
  wifi?: Wifi
  /** How far into the lesson it was when this was sent. */
  shownMs?: number
  /** The viewer is in a guided first game, and `seats` are that game's. */
  guide?: GuideView
  /** The viewer, once they have given a name. */
  you?: PersonId
  /** The screen is shown only what everyone sees, until it says whom it acts as. */
  curtain?: true
  /** The viewer's seat has been moved to another device. */
  elsewhere?: true
  /** The host has removed the viewer, who has not joined again. */
  removed?: true
  /** The host has given the viewer's place to another device, and the viewer has not joined again. */
  handedOver?: true
  /** The seat that the viewer has asked for, and the host's answer so far. */
  claim?: { person: PersonId; state: 'waiting' | 'declined' }
  host?: HostView
}
