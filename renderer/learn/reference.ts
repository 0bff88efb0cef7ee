import { ROLES, type CardKind, type Role, type SetId } from '@shared/engine/public'
import { CARDS, CHARACTERS, MODES, SETS, type CardFacts } from '@shared/sets/facts'
import { optionalText } from '../i18n'

export const TOPICS = ['cards', 'events', 'shop', 'characters', 'roles', 'sets'] as const
export type Topic = (typeof TOPICS)[number]

export type Entry =
  | { topic: 'cards' | 'events' | 'shop' | 'characters'; id: string; set: SetId }
  | { topic: 'roles'; id: Role; set?: undefined }
  /** A set, or a variant, which is played with or without its set. */
  | { topic: 'sets'; id: string; set?: SetId }

function topicOf({ colour, price }: CardFacts) {
  if (colour === 'event') return 'events'
  return price === undefined ? 'cards' : 'shop'
}

export const ALL_SETS: readonly SetId[] = Object.keys(SETS)
export const ALL_VARIANTS: readonly string[] = Object.values(SETS).flatMap(({ variants = [] }) => variants)

export const ENTRIES: Entry[] = [
  ...Object.entries(CARDS).map(([id, facts]): Entry => ({ topic: topicOf(facts), id, set: facts.set })),
  ...Object.entries(CHARACTERS).map(([id, { set }]): Entry => ({ topic: 'characters', id, set })),
  ...ROLES.map((id): Entry => ({ topic: 'roles', id })),
  ...ALL_SETS.slice(1).map((id): Entry => ({ topic: 'sets', id, set: id })),
  ...ALL_VARIANTS.map((id): Entry => ({ topic: 'sets', id })),
]

/** A set's own rules in brief, which its catalogue numbers from 1. */
export function primerOf(set: SetId, from = 1): { name: string; text: string }[] {
  const [name, text] = ['name', 'text'].map((part) => optionalText(`primer.${set}.${from}.${part}`))
  return name && text ? [{ name, text }, ...primerOf(set, from + 1)] : []
}

export const copiesOf = (kind: CardKind, sets: readonly SetId[]): number =>
  Object.entries(SETS).reduce((sum, [set, { deck }]) => sum + (sets.includes(set) ? (deck[kind]?.length ?? 0) : 0), 0)

/** The roles that a table of this size has, or all of them. */
export function rolesAt(players?: number): Role[] {
  const dealt = Object.values(MODES).find(({ roles }) => String(players) in roles)?.roles[String(players)]
  return ROLES.filter((role) => dealt?.includes(role) ?? true)
}

/** What this table plays with. */
export const browse = (
  topic: Topic,
  sets: readonly SetId[],
  players?: number,
  variants: readonly string[] = [],
): Entry[] =>
  ENTRIES.filter(
    (entry) =>
      entry.topic === topic &&
      (entry.topic === 'roles'
        ? rolesAt(players).includes(entry.id)
        : [...sets, ...variants].includes(entry.set ?? entry.id)),
  )

/** For a table whose house rules leave characters out, or bring some without their set. */
export const characterEntries = (ids: readonly string[]): Entry[] =>
  ENTRIES.filter(({ topic, id }) => topic === 'characters' && ids.includes(id))
