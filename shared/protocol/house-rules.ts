import type { House } from '../engine/public'
import type { PersonId } from './room'

/** What a table does otherwise than the box says. A rule that is absent is as in the box, so the default is `{}`. */
export interface HouseRules extends Pick<House, 'offersThree' | 'banned' | 'charactersFrom'> {
  /** Without it, the Sheriff is drawn by lot. So is one who is named and does not play. */
  sheriff?: 'rotation' | { person: PersonId }
  lives?: { person: PersonId; change: 1 | -1 }[]
}

/** The host keeps no empty list in a table's rules. */
export const hasHouseRules = (house: HouseRules): boolean => Object.values(house).some(Boolean)

export const namedSheriff = ({ sheriff }: HouseRules): PersonId | undefined =>
  typeof sheriff === 'object' ? sheriff.person : undefined

export function namedIn(house: HouseRules): PersonId[] {
  const sheriff = namedSheriff(house)
  return [...(sheriff === undefined ? [] : [sheriff]), ...(house.lives ?? []).map(({ person }) => person)]
}

export function withoutAbsentees(house: HouseRules, people: readonly PersonId[]): HouseRules {
  const sheriff = namedSheriff(house)
  const lives = house.lives?.filter(({ person }) => people.includes(person))
  return {
    ...house,
    sheriff: sheriff === undefined || people.includes(sheriff) ? house.sheriff : undefined,
    lives: lives?.length ? lives : undefined,
  }
}

/** Who gives up their seat to those who wait: only whom the host says, the first eliminated, or the longest seated. */
export const BENCH_RULES = ['host', 'first-out', 'longest-waiting'] as const
export type BenchRule = (typeof BENCH_RULES)[number]
