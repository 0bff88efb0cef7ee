/** A place at the table, counted clockwise from 0. */
export type Seat = number

export const ROLES = ['sheriff', 'deputy', 'outlaw', 'renegade'] as const
export type Role = (typeof ROLES)[number]

/** The id of a card's name, shared by all its copies. */
export type CardKind = string
/** One physical card, as `kind/FACE`. A second copy with the same face is `kind/FACE/2`. */
export type CardId = string
export type CharacterId = string
export type SetId = string
/** What an effect comes from: a kind of card, a character, or a standing rule of a set. */
export type Source = string

export const SUITS = ['S', 'H', 'D', 'C'] as const
export type Suit = (typeof SUITS)[number]
export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const
export type Rank = (typeof RANKS)[number]

export type Colour = 'brown' | 'blue' | 'green'
/** What a card is broadly for, so that screens and bots can treat a new card sensibly. */
export type Purpose = 'attack' | 'defend' | 'heal' | 'draw' | 'take' | 'gear' | 'trap'

export const kindOf = (card: CardId): CardKind => card.slice(0, card.indexOf('/'))

export function faceOf(card: CardId): { rank: Rank; suit: Suit } {
  const face = card.split('/')[1] ?? ''
  return { rank: face.slice(0, -1) as Rank, suit: face.slice(-1) as Suit }
}

/** Each table option's values. The first is its default. */
export const OPTION_VALUES = {
  characters: ['pick', 'random'],
  sheriffPenalty: ['all', 'hand'],
  jail: ['skip-turn', 'skip-to-discard'],
} as const
export type TableOptions = { [Name in keyof typeof OPTION_VALUES]: (typeof OPTION_VALUES)[Name][number] }
export const DEFAULT_OPTIONS: TableOptions = { characters: 'pick', sheriffPenalty: 'all', jail: 'skip-turn' }

/** What a check hopes or fears to turn up. Without `ranks`, any rank of the suit matches. */
export interface CheckPattern {
  suit: Suit
  ranks?: readonly Rank[]
}
