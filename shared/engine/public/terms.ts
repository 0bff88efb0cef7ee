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

/** The face of a card that has no suit and no rank, and never enters the deck or a hand. */
export const FACELESS = '-'

/** A ghost has been eliminated and is in play again, with no life to lose or gain. */
export const PRESENCES = ['alive', 'ghost', 'out'] as const
export type Presence = (typeof PRESENCES)[number]

export const presenceOf = ({ dead, ghost }: { dead?: true; ghost?: true }): Presence =>
  dead ? 'out' : ghost ? 'ghost' : 'alive'

export type Colour = 'brown' | 'blue' | 'green' | 'black' | 'event'
/** What a card is broadly for, so that screens and bots can treat a new card sensibly. */
export type Purpose = 'attack' | 'defend' | 'heal' | 'draw' | 'take' | 'gear' | 'trap'

export const kindOf = (card: CardId): CardKind => card.slice(0, card.indexOf('/'))

export const hasFace = (card: CardId): boolean => card[card.indexOf('/') + 1] !== FACELESS

export function faceOf(card: CardId): { rank: Rank; suit: Suit } {
  const start = card.indexOf('/') + 1
  const end = start + (card[start] === '1' ? 2 : 1)
  return { rank: card.slice(start, end) as Rank, suit: card.charAt(end) as Suit }
}

/** Each table option's values. The first is its default. */
export const OPTION_VALUES = {
  characters: ['pick', 'random'],
  sheriffPenalty: ['all', 'hand'],
  jail: ['skip-turn', 'skip-to-discard'],
} as const
export type TableOptions = { [Name in keyof typeof OPTION_VALUES]: (typeof OPTION_VALUES)[Name][number] }
export const DEFAULT_OPTIONS: TableOptions = { characters: 'pick', sheriffPenalty: 'all', jail: 'skip-turn' }
