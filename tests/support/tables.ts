import { FIRST_SET, SET_IDS } from '@shared/sets/facts'

/** Every size of a table with roles, with the first set alone and with every set. */
export const TABLES = [3, 4, 5, 6, 7, 8].flatMap((players) => [
  { players, sets: [FIRST_SET] },
  { players, sets: SET_IDS, variants: players % 2 === 0 ? ['shadows'] : [] },
])

export const TABLES_OF_TWO = [
  { players: 2, sets: [FIRST_SET] },
  { players: 2, sets: [FIRST_SET, 'dodge-city'] },
]

export const EVERY_TABLE = [...TABLES_OF_TWO, ...TABLES]
