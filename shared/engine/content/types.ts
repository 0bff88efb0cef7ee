import type { GenericSchema } from 'valibot'
import type { Offer } from '../actions/offer'
import type { GameContext } from '../context'
import type { Effects, FrameKind } from '../frame'
import type { CardId, CardKind, CharacterId, CheckPattern, Colour, Purpose, Role, Seat, SetId, Source } from '../public'
import type { FilterHooks, Owned, QueryHooks, WindowHooks } from './hooks'
import type { Moment, Play, Plays } from './play'

/** Lets a hand card be played as another kind. */
export interface StandIn {
  as: CardKind
  /** The kind that the card must be. Any card will do, when absent. */
  only?: CardKind
  perTurn?: number
  when?(context: Owned & { card: CardId; moment: Moment }): boolean
}

/** What a character has, a card has while it is in play or in force, and a standing rule has always. */
export interface Ability {
  id: Source
  queries?: QueryHooks
  filters?: FilterHooks
  /** They act at the owner's own moments. Those of the table's rules act at everyone's. */
  triggers?: WindowHooks
  /** They act at every player's moments, the owner's too. */
  watches?: WindowHooks
  /** At one moment the lowest acts first. Equals go: the table, the character, the cards, the other players. */
  priority?: number
  standIns?: StandIn[]
  /** A move that it adds `at` some moments, by default in the play phase. A card that is used so stays where it is. */
  use?: Play & { at?: string[] }
  /** Moves that depend on the state, such as buying what is for sale. */
  offers?(context: Owned & { moment: Moment }): Offer[]
  /** Once for each shot the owner may check, and a match counts as a dodge. */
  dodgeCheck?: CheckPattern
  /** A rule that only the people in the room can judge. The host takes their vote. */
  byVote?: Verdict
  /** The kinds of pending effect that it brings to the game. */
  frames?: FrameKind[]
  memories?: StoredMemory[]
}

export interface Verdict {
  mayAccuse(game: GameContext, seat: Seat): boolean
  /** It can come at any moment, so it only notes what is due. */
  carried(game: GameContext, seat: Seat): void
}

export interface StoredMemory {
  id: string
  schema: GenericSchema
}

export interface Card extends Ability {
  id: CardKind
  colour: Colour
  purpose: Purpose
  faces: string[]
  /** Another kind that it is a card of, for abilities and bans. */
  family?: CardKind
  /** Present on a weapon. */
  reach?: number
  price?: number
  /** On a card with no face: the zone that is its discard pile. Nothing that takes cards can reach it. */
  home?: string
  /** It lies at the bottom of its deck. */
  isLast?: true
  fromHand: Plays
  /** Used like this, it is discarded. */
  fromPlay: Plays
  /** When it comes into force on the table, and when it is replaced. `seat` is the player who turned it. */
  arrives?(game: GameContext, seat: Seat): Effects | void
  leaves?(game: GameContext, seat: Seat): void
}

export interface Character extends Ability {
  id: CharacterId
  life: number
  /** The ability is of no use without the rest of their set, so they never come without it. */
  needsSet?: true
}

export interface Victory {
  winners: Seat[]
  /** A word for the reason, which screens put in a sentence. */
  why: string
}

/** The roles at a table of some sizes, and how they win. */
export interface Mode {
  id: string
  /** By the number of players. A mode with no roles lists none, and says how many `seats` it has. */
  roles: Record<number, Role[]>
  seats?: number
  /** The only sets that it is played with. It then has no variants. */
  onlyWith?: SetId[]
  /** The side that each role wins with. */
  sides: Partial<Record<Role, string>>
  /** Whom each role hunts, where a mode gives targets. */
  targets?: Partial<Record<Role, Role>>
  openRoles: Role[]
  begins?: Role
  extraLife?: Role
  rules?: Ability[]
  setUp?(game: GameContext): void
  /** In place of the usual pick of characters from a shuffled `pile`, the deal and the first turn. */
  opening?(game: GameContext, pile: CharacterId[]): Effects
  /** In place of the usual steps of a turn. */
  turnOf?(game: GameContext, seat: Seat): Effects
  /** Whose turn follows this seat's, if not the neighbour's. */
  seatAfter?(game: GameContext, seat: Seat): Seat
  /** Which of a player's seats stands for them while none is asked. */
  leadOf?(game: GameContext, seat: Seat): Seat
  afterKill(game: GameContext, killer: Seat, victim: Seat): Effects
  /** A victory that comes at once, even in the middle of an attack on everyone. */
  victoryByKill?(game: GameContext, killer: Seat, victim: Seat): Victory | undefined
  /** Undefined while the game goes on. */
  victory(game: GameContext): Victory | undefined
}

/** A place on the table that a set brings. */
export interface Zone {
  id: string
  /** Which of its cards everyone sees. Nobody sees the others. */
  seen: 'all' | 'top' | 'none'
  /** The abilities of its cards hold for everyone. */
  inForce?: true
  /** It gets a new card each round from the second on, so a screen can name the round. */
  eachRound?: true
}

/** An optional rule, which a table can switch on. */
export interface Variant extends Ability {
  /** It can bring the eliminated back into play, so they must not be shown anyone's secrets. */
  bringsBack?: true
}

export interface Manifest extends Pick<Variant, 'bringsBack'> {
  id: SetId
  /** Present if version 1 of the protocol and the stored formats knows the set. */
  version?: 1
  /** Those with no face never enter the deck: `setUp` lays them out. */
  cards: Card[]
  /** The faces of further copies of cards from earlier sets. */
  reprints?: Record<CardKind, string[]>
  characters: Character[]
  /** They can be played with or without the set's cards, as can the variants. */
  modes?: Mode[]
  variants?: Variant[]
  /** They hold whenever the set is in the game. Two sets can share a rule, a zone or a set-up. */
  rules?: Ability[]
  /** Those of `rules` that also hold where only the set's characters are in the game. */
  characterRules?: Ability[]
  zones?: Zone[]
  counters?: string[]
  /** `people` is how many of the players are not bots. */
  setUp?(game: GameContext, people: number): void
}
