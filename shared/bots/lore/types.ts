import type { Suit } from '../../engine/public'
import type { KnownCard, KnownCharacter } from '../../sets/facts'

/** What a card does, as far as a bot cares. Whether it may be played, and at whom, is for the prompt to say. */
export type Effect =
  | 'shot'
  | 'raid'
  | 'duel'
  | 'dodge'
  | 'heal'
  | 'draw'
  | 'store'
  | 'steal'
  | 'destroy'
  | 'jail'
  | 'dynamite'
  | 'gun'
  | 'barrel'
  | 'scope'
  | 'mustang'
  | 'gear'

export interface CardLore {
  does: Effect
  /** Life healed or cards drawn. One, unless given. */
  amount?: number
  /** How far it can be aimed. Any distance, unless given. */
  range?: number | 'reach'
  everyone?: true
  /** Cards drawn on top of the effect. */
  draws?: number
  /** Other hand cards that it costs. */
  price?: number
  /** Life that it costs. */
  lifePrice?: number
  /** It is the card that the BANG! limit, a Duel and Indians! mean. */
  isBang?: true
  /** It is the card that saves the dying, and does nothing with two alive. */
  isBeer?: true
  isMissed?: true
  unlimitedBangs?: true
}

/** What an ability changes in a bot's sums. One that works by itself needs only `perTurn`. */
export interface CharacterLore {
  /** Cards that the ability adds to an ordinary turn, for a player who may borrow it. */
  perTurn: number
  /** The ability that is used at will, described as if it were a card. */
  use?: CardLore
  builtIn?: Effect
  unlimitedBangs?: true
  missesNeeded?: number
  swapsBangAndMissed?: true
  anyCardDodges?: true
  checksTwice?: true
  immuneTo?: Suit
  ignoresGear?: true
  drawsWhenHurt?: true
  stealsWhenHurt?: true
  drawsWhenAnswering?: true
  drawsPerWound?: true
  refillsHand?: true
  handLimit?: number
  beerHeals?: number
  /** Cards' worth gained from any other player's elimination. */
  scavenges?: number
}

export interface SetLore {
  cards: Partial<Record<KnownCard, CardLore>>
  characters: Partial<Record<KnownCharacter, CharacterLore>>
}
