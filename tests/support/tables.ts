import { FIRST_SET, SET_IDS } from '@shared/sets/facts'
import { share } from './share'

/** Every size of a table with roles, with the first set alone and with every set. */
const TABLES = [3, 4, 5, 6, 7, 8].flatMap((players) => [
  { players, sets: [FIRST_SET] },
  { players, sets: SET_IDS, variants: players % 2 === 0 ? ['shadows'] : [] },
])

const TABLES_OF_TWO = [
  { players: 2, sets: [FIRST_SET] },
  { players: 2, sets: [FIRST_SET, 'dodge-city'] },
]

/** The quick share has each size once, most of them with every set. Three come twice, since bots play the first sets by instinct. */
export const SOME_TABLES = share(
  TABLES.filter(({ players, sets }) => (sets.length > 1 ? [3, 4, 5, 8] : [3, 6, 7]).includes(players)),
  TABLES,
)

export const EVERY_TABLE = [...TABLES_OF_TWO, ...SOME_TABLES]
