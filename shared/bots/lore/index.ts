import { kindOf, type CardId, type CharacterId, type PlayerView, type Purpose } from '../../engine/public'
import { cardFacts } from '../../sets/facts'
import { base } from './base'
import { dodgeCity } from './dodge-city'
import type { CardLore, CharacterLore, Effect } from './types'

export type { CardLore, CharacterLore, Effect } from './types'

const SETS = [base, dodgeCity]
const CARDS = new Map(SETS.flatMap(({ cards }) => Object.entries(cards)))
const CHARACTERS = new Map(SETS.flatMap(({ characters }) => Object.entries(characters)))

/** A card with no entry is taken for the plainest card of its purpose. */
const BY_PURPOSE: Record<Purpose, Effect> = {
  attack: 'shot',
  defend: 'dodge',
  heal: 'heal',
  draw: 'draw',
  take: 'destroy',
  gear: 'gear',
  trap: 'jail',
}
const PLAIN_CHARACTER: CharacterLore = { perTurn: 0 }

export interface Lore extends CardLore {
  kind: string
  /** A weapon's reach. */
  reach: number | undefined
  /** It is laid down first, and used later. */
  isGreen: boolean
}

// Asked for thousands of times a game.
const looked = new Map<string, Lore>()

/** What a bot knows of a card, or of a kind of card. */
export function loreOf(card: CardId): Lore {
  let lore = looked.get(card)
  if (lore) return lore
  const kind = card.includes('/') ? kindOf(card) : card
  const { purpose = 'gear', colour, reach } = cardFacts(kind) ?? {}
  const { does = reach ? 'gun' : BY_PURPOSE[purpose], ...entry } = CARDS.get(kind) ?? {}
  lore = { kind, does, reach, isGreen: colour === 'green', ...entry }
  looked.set(card, lore)
  return lore
}

export const characterLore = (character: CharacterId = ''): CharacterLore =>
  CHARACTERS.get(character) ?? PLAIN_CHARACTER

/** The ability that a player has now. */
export const traitsOf = ({ borrowed, character }: PlayerView): CharacterLore => characterLore(borrowed ?? character)

export const isTrap = ({ does }: CardLore): boolean => does === 'jail' || does === 'dynamite'

export const dodgesWith = ({ does, isBang }: CardLore, traits: CharacterLore): boolean =>
  does === 'dodge' || Boolean(traits.anyCardDodges || (isBang && traits.swapsBangAndMissed))

export const bangsWith = ({ isBang, isMissed }: CardLore, traits: CharacterLore): boolean =>
  Boolean(isBang || (isMissed && traits.swapsBangAndMissed))
