import { eventsFor, openEvents, viewFor, type EventRecord, type GameView } from '@shared/engine'
import { SET_IDS } from '@shared/sets/facts'
import { playGame } from '../../scripts/games/play-game'

function recordedGame(seed: number, sets: string[], variants?: string[]) {
  const players = 3 + (seed % 6)
  const moves: { records: EventRecord[]; view: GameView }[] = []
  const { game } = playGame({
    players,
    sets,
    variants,
    seed,
    botFor: () => (seed % 3 ? 'random' : 'easy'),
    afterMove: (game, records) => moves.push({ records, view: viewFor(game, undefined) }),
  })
  const records = moves.flatMap((move) => move.records)
  return { game, moves, records, events: eventsFor(records, undefined), open: openEvents(records) }
}

/** Real games at every size of table, with and without Dodge City. Between them, everything happens. */
export const GAMES = Array.from({ length: 36 }, (_, seed) =>
  recordedGame(seed, seed % 4 === 0 ? ['base'] : ['base', 'dodge-city']),
)

/** Games with every set, in half of which the eliminated play on. */
export const everySetGames = () =>
  Array.from({ length: 12 }, (_, seed) =>
    recordedGame(seed * 3 + (seed % 2) + 1, SET_IDS, seed % 2 ? ['shadows'] : undefined),
  )
