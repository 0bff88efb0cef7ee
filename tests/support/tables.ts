import { FIRST_SET, SET_IDS } from '@shared/sets/facts'

/** Every table size, with the first set alone and with every set. */
export const TABLES = [3, 4, 5, 6, 7, 8].flatMap((players) => [
  { players, sets: [FIRST_SET] },
  { players, sets: SET_IDS },
])
