import data from '@generated/facts.json'
import type { Colour, House, Purpose, Role, SetId } from '../engine/public'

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
  /** 1 if version 1 of the protocol and the stored formats knows the set. */
  version?: number
  modes?: string[]
  /** The faces of each kind of card that the set adds. Those that are `FACELESS` never enter the deck. */
  deck: Record<string, string[]>
  zones?: { id: string; inForce?: boolean; eachRound?: boolean }[]
  counters?: string[]
  /** Its catalogue explains rules of its own. */
  hasPrimer?: boolean
  /** Optional rules, which a table can switch on with or without the set. */
  variants?: string[]
  /** The set's own id, and those of its variants, where their rules can bring the eliminated back into play. */
  bringsBack?: string[]
}

export interface ModeFacts {
  /** The roles dealt, by number of players. */
  roles: Record<string, Role[]>
  /** Present where each player has several. */
  seats?: number
  /** The only sets that it is played with. */
  onlyWith?: string[]
  /** The side that each role wins with. */
  sides: Partial<Record<Role, string>>
  /** Whom each role hunts, where the mode gives targets. */
  targets?: Partial<Record<Role, Role>>
  /** The role that has one more life. */
  extraLife?: Role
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

const OF_VERSION_1 = SET_IDS.filter((id) => SETS[id].version === 1)
const KNOWN_TO_VERSION_1 = new Set<string>([
  ...OF_VERSION_1.flatMap((id) => [id, ...(SETS[id].modes ?? [])]),
  ...Object.entries(CHARACTERS).flatMap(([id, { set }]) => (SETS[set as KnownSet].version === 1 ? [id] : [])),
])

/** The oldest version of the protocol and the stored formats that knows all of these. */
export function versionOf(content: {
  mode?: string
  sets?: string[]
  variants?: string[]
  characters?: string[]
}): 1 | 2 {
  const { mode = [], sets = [], variants = [], characters = [] } = content
  return [mode, sets, variants, characters].flat().every((id) => KNOWN_TO_VERSION_1.has(id)) ? 1 : 2
}

/** The mode that a table of this size plays. */
export const modeAt = (players: number): ModeFacts | undefined =>
  Object.values(MODES).find(({ roles }) => players in roles)

interface CastRules {
  sets: readonly SetId[]
  house?: Pick<House, 'banned' | 'charactersFrom'>
}

/** The sets from which a table can meet a card or a character. */
export const setsSeen = ({ sets, house }: CastRules): SetId[] => [...sets, ...(house?.charactersFrom ?? [])]

/** The characters that a table's sets bring, banned or not. */
export const castOf = ({ sets, house }: CastRules): KnownCharacter[] =>
  (Object.keys(CHARACTERS) as KnownCharacter[]).filter((id) => {
    const { set, needsSet } = CHARACTERS[id]
    return sets.includes(set) || (!needsSet && house?.charactersFrom?.includes(set))
  })

export const allowedCast = (rules: CastRules): KnownCharacter[] =>
  castOf(rules).filter((id) => !rules.house?.banned?.includes(id))

/** A table's rules, less the sets and variants that a game of this size is not played with. */
export function rulesAt<Table extends CastRules & { variants?: readonly string[] }>(
  players: number,
  table: Table,
): Table {
  const only = modeAt(players)?.onlyWith
  if (!only) return table
  const within = (sets: readonly SetId[] = []) => sets.filter((id) => only.includes(id))
  const lent = within(table.house?.charactersFrom)
  const house = { ...table.house, charactersFrom: lent.length > 0 ? lent : undefined }
  return { ...table, sets: within(table.sets), variants: [], house }
}

/** Those of a table's sets that a how-to-play gives a page each. */
export const setsToTeach = (sets: readonly SetId[], players = 0): SetId[] =>
  SET_IDS.filter((id) => SETS[id].hasPrimer && rulesAt(players, { sets }).sets.includes(id))
