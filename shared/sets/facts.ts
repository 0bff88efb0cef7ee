import data from '@generated/facts.json'
import type { Colour, Purpose, Role } from '../engine/public'

// What is printed on the cards, without their rules. The build takes it from the manifests.

export type KnownCard = keyof typeof data.cards
export type KnownCharacter = keyof typeof data.characters
export type KnownSet = keyof typeof data.sets
export type KnownMode = keyof typeof data.modes

export interface CardFacts {
  set: string
  colour: Colour
  purpose: Purpose
  /** Present on a weapon. */
  reach?: number
  /** Present on a card that is bought. */
  price?: number
}

export interface CharacterFacts {
  set: string
  life: number
  /** They never come without their set's cards. */
  needsSet?: boolean
}

export interface SetFacts {
  /** The faces of each kind of card that the set adds. Those that are `FACELESS` never enter the deck. */
  deck: Record<string, string[]>
  zones?: { id: string; inForce?: boolean }[]
  counters?: string[]
  /** Optional rules, which a table can switch on with or without the set. */
  variants?: string[]
  /** The set's own id, and those of its variants, where their rules can bring the eliminated back into play. */
  bringsBack?: string[]
}

export interface ModeFacts {
  /** The roles dealt, by number of players. */
  roles: Record<string, Role[]>
  /** The side that each role wins with. */
  sides: Record<Role, string>
  /** Whom each role hunts, where the mode gives targets. */
  targets?: Partial<Record<Role, Role>>
}

export const CARDS = data.cards as Record<KnownCard, CardFacts>
export const CHARACTERS: Record<KnownCharacter, CharacterFacts> = data.characters
export const SETS: Record<KnownSet, SetFacts> = data.sets
export const MODES = data.modes as Record<KnownMode, ModeFacts>

export const SET_IDS = Object.keys(SETS) as KnownSet[]
/** The set that is in every game. */
export const FIRST_SET = SET_IDS[0] as KnownSet

export const VARIANT_IDS = Object.values(SETS).flatMap(({ variants = [] }) => variants)

export const isCard = (id: string): id is KnownCard => Object.keys(CARDS).includes(id)
export const isCharacter = (id: string): id is KnownCharacter => Object.keys(CHARACTERS).includes(id)

/** Undefined for a card from a newer version, which a replay can hold. */
export const cardFacts = (kind: string): CardFacts | undefined => (isCard(kind) ? CARDS[kind] : undefined)

/** Undefined for a mode from a newer version. */
export const modeFacts = (mode: string): ModeFacts | undefined => (MODES as Partial<Record<string, ModeFacts>>)[mode]

/** Whether the eliminated can come back into play at a table with these rules. */
export const bringsBack = ({ sets, variants = [] }: { sets: string[]; variants?: string[] }): boolean =>
  Object.values(SETS).some((set) => set.bringsBack?.some((id) => sets.includes(id) || variants.includes(id)))
