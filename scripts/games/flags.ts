import { RULE_BOOK } from '@shared/sets'
import { FIRST_SET } from '@shared/sets/facts'
import { oneOf, wholeNumber } from '../support/command'

const VARIANTS = RULE_BOOK.variants.map(({ id }) => id)

/** The flags that say which games to play, for `parseArgs`. Each variant is a flag of its own name. */
export const GAME_FLAGS = {
  ...Object.fromEntries(VARIANTS.map((id) => [id, { type: 'boolean' } as const])),
  games: { type: 'string', default: '1000' },
  players: { type: 'string', default: '7' },
  seed: { type: 'string', default: '1' },
  sets: { type: 'string', default: FIRST_SET },
  json: { type: 'boolean', default: false },
} as const

export function readGameFlags(flags: Record<'games' | 'players' | 'seed' | 'sets', string>) {
  const sizes = RULE_BOOK.modes.flatMap(({ roles }) => Object.keys(roles).map(Number))
  const known = RULE_BOOK.sets.map(({ id }) => id)
  return {
    games: wholeNumber('games', flags.games, 1),
    players: wholeNumber('players', flags.players, Math.min(...sizes), Math.max(...sizes)),
    seed: wholeNumber('seed', flags.seed, 0),
    sets: flags.sets.split(',').map((set) => oneOf('Each of --sets', set.trim(), known)),
    variants: VARIANTS.filter((id) => id in flags),
  }
}
