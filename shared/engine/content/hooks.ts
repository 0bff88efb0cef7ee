import type { Active } from '../abilities/roster'
import type { GameContext } from '../context'
import type { Effects } from '../frame'
import type { CardId, CardKind, Place, Seat, Source, Suit, Take, Verb } from '../public'
import type { Moment, Play } from './play'
import type { Card, Victory } from './types'

// A set adds hooks of its own by merging into these three interfaces.

export interface Owned {
  game: GameContext
  /** Who has the ability or the card. For a rule of the whole table, the player concerned. */
  owner: Seat
  /** The card that has the ability, if it is a card's. */
  ownCard: CardId | undefined
}

/** A `value` that abilities adjust, and what they are `told` about it. */
export interface Asked<Value, Told = object> {
  value: Value
  told: Told
}

/** Characters adjust first, then cards in play, and the rules of the table have the last word. */
export interface Queries {
  distanceToOthers: Asked<number>
  distanceFromOthers: Asked<number, { from?: Seat }>
  /** The most that the way round the table counts for. */
  longestWayRound: Asked<number>
  reach: Asked<number>
  /** Against the owner's shot. */
  missesNeeded: Asked<number, { source: Source }>
  /** Of the owner. */
  healing: Asked<number, { source: Source }>
  startingHand: Asked<number>
  /** In the draw phase. */
  cardsToDraw: Asked<number>
  pileToDrawFrom: Asked<Place>
  cardsToCheck: Asked<number>
  handLimit: Asked<number>
  /** In the discard phase. */
  pileToDiscardOn: Asked<Place>
  /** Of an action, in its counter. */
  price: Asked<number, { verb: Verb; source: Source }>
  /** What a printed suit counts as. Only the table's rules are asked. */
  suit: Asked<Suit>
  /** Undefined while the game goes on. Only the table's rules are asked. */
  victory: Asked<Victory | undefined>
}

/** A use of a card, or another move, as a ban sees it. */
export interface Deed {
  verb: Verb
  moment: Moment
  /** Absent for an ability, and when the question is whether any card of the kind could be used. */
  card?: CardId
  /** The kinds of card that the use counts as. */
  kinds: readonly CardKind[]
}

/** Questions that one yes decides. The reason that a player is given names whatever said it. */
export interface Filters {
  /** The owner may not do this. */
  bans: Deed
  /** Another player's card cannot aim at the owner, and passes them by. */
  immuneTo: { card: CardId }
  /** An ability of the player in `seat` has no effect. Everyone's abilities are asked. */
  silences: { seat: Seat; active: Active }
}

/** The steps of a turn at which abilities act, in order. */
export const TURN_WINDOWS = [
  'turnBegins',
  'hazardCheck',
  'captivityCheck',
  'beforeDraw',
  'afterDraw',
  'turnEnds', // not in a lost turn
  'afterTurn',
] as const

/** Between two turns, at each seat that play reaches. The second is for whoever may come back there. */
export const SEAT_WINDOWS = ['seatReached', 'beforeTurn'] as const

export type StepWindow = (typeof TURN_WINDOWS)[number] | (typeof SEAT_WINDOWS)[number]

interface Hurt {
  amount: number
  source: Source
  by?: Seat
}

/** The moments at which abilities act, with what they are told. Each concerns one player, its `seat`. */
export interface Windows extends Record<StepWindow, object> {
  /** Everyone has a character, and no cards yet. */
  gameBegins: object
  /** The player is about to lose their turn. */
  beforeLosingTurn: { source: Source }
  /** A step of the draw phase. One that returns effects ends them with `drawOn`. */
  drawing: object
  /** Before each effect, for a rule that holds at every moment. It must act at once, or it would be due for ever. */
  betweenEffects: object
  /** A hand card has been played. What is returned follows the card's own effects. */
  played: { card: CardId; kind: Card; play: Play; moment: Moment }
  /** A card has gone over the hand limit. */
  discarded: { card: CardId; to: Place }
  /** A check and all that it led to are over. */
  checked: { cards: readonly CardId[] }
  /** The player is about to take or destroy another's card. `source` is present if they chose to. */
  beforeSeizing: { target: Seat; take: Take; source?: Source }
  /** A shot has reached the player, who has not been asked yet. */
  beforeAnswering: { source: Source; by?: Seat }
  /** `chosen` is life that the player gives of their own will. */
  beforeDamage: Hurt & { chosen?: true }
  /** Life has been lost, and the rescue is yet to come. */
  damaged: Hurt
  /** The rescue has failed. */
  lastChance: object
  /** A shot has cost life, whether or not the player lives. */
  hit: { source: Source; by: Seat }
  /** The player has lost life and survived. */
  wounded: { amount: number; by?: Seat }
  /** The player still has their cards. */
  eliminated: { by?: Seat }
  /** The player's time is up, and a move is about to be made for them. It can only lift a duty. */
  timeIsUp: object
  /** Roles have been shuffled, and the player has been dealt one. It can only take note. */
  roleDealt: object
  /** The player has gone out of play, in any way. */
  wentOut: object
}

export type QueryHooks = {
  [Name in keyof Queries]?: (
    value: Queries[Name]['value'],
    context: Owned & Queries[Name]['told'],
  ) => Queries[Name]['value']
}
export type FilterHooks = { [Name in keyof Filters]?: (context: Owned & Filters[Name]) => boolean }
export type WindowHooks = {
  [Name in keyof Windows]?: (context: Owned & { seat: Seat } & Windows[Name]) => Effects | void
}
