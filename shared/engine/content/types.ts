import type { Effects, FrameKind } from '../frame'
import type {
  CardId,
  CardKind,
  CharacterId,
  CheckPattern,
  Colour,
  Purpose,
  Reason,
  Role,
  Seat,
  SetId,
  Take,
  Warning,
} from '../public'
import type { Table } from '../table'

export interface Owned {
  game: Table
  /** The player who has the ability, or has the card in front of them. */
  owner: Seat
}

/** The numbers that a player's character and cards in play can adjust. */
export type QueryName =
  | 'distanceToOthers'
  | 'distanceFromOthers'
  | 'reach'
  | 'bangLimit'
  | 'missesNeeded' // against the owner's shot from `source`
  | 'healing' // of the owner, by `source`
  | 'cardsToDraw' // in the draw phase
  | 'cardsToCheck'
  | 'cardsForEmptyHand'
  | 'handLimit'
export type Query = (value: number, context: Owned & { source?: string }) => number

/** The moments at the start of a turn, in order. */
export const TURN_WINDOWS = ['turnBegins', 'hazardCheck', 'captivityCheck', 'beforeDraw'] as const

/** The moments at which an ability can act, with what it is told. */
export interface Windows extends Record<(typeof TURN_WINDOWS)[number], object> {
  /** The owner has lost life and survived. */
  wounded: { amount: number; by?: Seat }
  /** The owner has answered with a hand card. */
  answered: { card: CardId }
  otherEliminated: object
}
export type Triggers = { [Name in keyof Windows]?: (context: Owned & Windows[Name]) => Effects }

/** What a character has, and what a card has while it is in play. */
export interface Ability {
  id: string
  queries?: Partial<Record<QueryName, Query>>
  triggers?: Triggers
  /** Once for each shot the owner may check, and a match counts as a dodge. */
  dodgeCheck?: CheckPattern
  /** The kinds of pending effect that it brings to the game. */
  frames?: FrameKind[]
}

export interface Playing {
  game: Table
  player: Seat
  /** The kind of card, or the character. */
  source: string
  /** Absent for an ability. */
  card?: CardId
}

export interface Aimed extends Playing {
  /** The player themselves, when the play is not aimed. */
  target: Seat
  take: Take
}

export interface Aim {
  /** Any distance, when absent. */
  within?: 'reach' | number
  orSelf?: true
  /** The move also names one of the target's cards. */
  takes?: true
  blocked?(context: Playing, target: Seat): Reason | undefined
  warning?(context: Playing, target: Seat): Warning | undefined
}

/** One way to play a card or use an ability. */
export interface Play {
  aim?: Aim
  /** Hand cards to discard with it. */
  pay?: { count: number; colour?: Colour }
  perTurn?: number
  purpose?: Purpose
  /** The life that it gives its player, as printed. */
  heals?(context: Playing): number
  /** It may depend on public facts alone. */
  blocked?(context: Playing): Reason | undefined
  warning?(context: Playing): Warning | undefined
  effect?(context: Aimed): Effects
}

/** The moments at which a card can be played: in the play phase, when shot at, and when dying. */
export type Uses = Partial<Record<'play' | 'dodge' | 'rescue', Play>>

export interface Card extends Ability {
  id: CardKind
  colour: Colour
  purpose: Purpose
  faces: string[]
  /** Present on a weapon. */
  reach?: number
  fromHand: Uses
  /** Used like this, it is discarded. */
  fromPlay: Uses
}

export interface Character extends Ability {
  id: CharacterId
  life: number
  /** An ability used in the play phase or, with `anyTime`, whenever the player is asked and between anyone's cards. */
  use?: Play & { anyTime?: true }
  /** Replaces the plain draw phase. */
  drawPhase?(context: Owned): Effects
  /** The kind that a hand card may stand in for. */
  standIn?(kind: CardKind): CardKind | undefined
  /** Another player's card that cannot aim at the owner, and passes them by. */
  immuneTo?(card: CardId): boolean
  /** In the owner's turn, the cards in front of others have no effect. */
  switchesOffOthers?: true
  /** Takes the cards of the eliminated. */
  inherits?: true
}

/** The roles at a table of some sizes, and how they win. */
export interface Mode {
  id: string
  roles: Record<number, Role[]>
  openRoles: Role[]
  begins: Role
  extraLife?: Role
  afterKill(game: Table, killer: Seat, victim: Seat): Effects
  /** Undefined while the game goes on. */
  winners(game: Table): Seat[] | undefined
}

export interface Manifest {
  id: SetId
  cards: Card[]
  /** The faces of further copies of cards from earlier sets. */
  reprints?: Record<CardKind, string[]>
  characters: Character[]
  /** They can be played with or without the set's cards. */
  modes: Mode[]
}
