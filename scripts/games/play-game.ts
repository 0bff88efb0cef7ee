import { createBot, type Bot, type Level } from '@shared/bots'
import {
  Game,
  movesOf,
  seededNumbers,
  seededRandom,
  type EventRecord,
  type Move,
  type Refusal,
  type Role,
  type Seat,
  type SetUp,
} from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { Sitting } from './sitting'

/** Far more than any real game takes. One that gets here counts as never ending. */
export const MOST_DECISIONS = 100_000

export interface Match extends Omit<SetUp, 'random'> {
  seed: number
  /** The level or the bot that plays a role. */
  botFor(role: Role | undefined, seed: number, side: string): Level | Bot
  /** Called before each move is made. */
  beforeMove?(game: Game, seat: Seat, move: Move, sitting: Sitting): void
  /** Called after the deal and after each move, with what happened. */
  afterMove?(game: Game, records: EventRecord[]): void
}

/** A match's deal, and the source of its bots' seeds. */
export function dealOf({ seed, players, sets, variants, house, options }: Omit<Match, 'botFor'>) {
  const seeds = seededNumbers(seed)
  const nextSeed = () => Math.floor(seeds() * 2 ** 32)
  const game = Game.deal(RULE_BOOK, { players, sets, variants, house, options, random: seededRandom(nextSeed()) })
  return { game, nextSeed }
}

export function playGame(match: Match): { game: Game; decisions: number } {
  const { game, nextSeed } = dealOf(match)
  const bots = game.state.players.map(({ role }, seat) => {
    const seed = nextSeed()
    const bot = match.botFor(role, seed, sideOf(game, seat))
    return typeof bot === 'string' ? createBot(bot, seed) : bot
  })
  const sitting = new Sitting(game, bots)
  for (let decisions = 0; ; decisions++) {
    const records = sitting.takeEvents()
    match.afterMove?.(game, records)
    if (game.waiting.length === 0 || decisions === MOST_DECISIONS) return { game, decisions }
    const { seat, move } = sitting.next()
    match.beforeMove?.(game, seat, move, sitting)
    makeLegalMove(game, seat, move, match.seed)
  }
}

/** A bot's move is never refused. The error names the `seed` that repeats the game. */
export function makeLegalMove(game: Game, seat: Seat, move: Move, seed: number): void {
  const refusal = makeMove(game, seat, move)
  if (refusal) throw new Error(`Seed ${seed}: seat ${seat}'s ${JSON.stringify(move)} was refused (${refusal})`)
}

/** With no clock to wait for, a pass in a window closes it. */
export function makeMove(game: Game, seat: Seat, move: Move): Refusal | void {
  if (game.question?.timed && move.verb === 'pass') return game.closeWindow()
  return game.apply(seat, movesOf(game, seat), move)
}

/** With no roles, the sides are the player who begins and the other. */
function sideOf({ rules, state }: Game, seat: Seat): string {
  const { role, controller = seat } = state.players[seat]!
  return (role && rules.mode(state.mode).sides[role]) ?? (controller === 0 ? 'first' : 'second')
}

export const sidesAt = (players: number): string[] =>
  players === 2 ? ['first', 'second'] : ['law', 'outlaws', 'renegade']

export function winningSide(game: Game): string | undefined {
  const winner = game.state.winners?.[0]
  return winner === undefined ? undefined : sideOf(game, winner)
}

/** The seed of each game of a run. Runs with neighbouring seeds share no game. */
export const seedOf = (runSeed: number, game: number): number => (Math.imul(runSeed, 0x9e3779b1) + game) >>> 0
