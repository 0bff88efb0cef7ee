import { createBot, type Bot, type Level } from '@shared/bots'
import {
  eventsFor,
  Game,
  knowledgeOf,
  movesOf,
  seededNumbers,
  seededRandom,
  viewFor,
  type EventRecord,
  type Move,
  type Refusal,
  type Role,
  type Seat,
  type SetUp,
} from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'

/** Far more than any real game takes. One that gets here counts as never ending. */
export const MOST_DECISIONS = 100_000

export interface Match extends Omit<SetUp, 'random'> {
  seed: number
  /** The level or the bot that plays a role. */
  botFor(role: Role | undefined, seed: number, side: string): Level | Bot
  /** Called before each move is made. */
  beforeMove?(game: Game, seat: Seat, move: Move): void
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

/** Plays one game with no server. Each bot gets its own seat's view, events and knowledge. */
export function playGame(match: Match): { game: Game; decisions: number } {
  const { game, nextSeed } = dealOf(match)
  const seats = game.state.players.map(({ role }, seat) => {
    const seed = nextSeed()
    const bot = match.botFor(role, seed, sideOf(game, seat))
    return { bot: typeof bot === 'string' ? createBot(bot, seed) : bot, told: 0 }
  })
  const history: EventRecord[] = []

  function decide(seat: Seat): Move {
    const player = seats[seat] as (typeof seats)[number]
    player.bot.observe(eventsFor(history.slice(player.told), seat))
    player.told = history.length
    return player.bot.decide(viewFor(game, seat), () => knowledgeOf(game, seat))
  }

  for (let decisions = 0; ; decisions++) {
    const records = game.takeEvents()
    for (const record of records) history.push(record)
    match.afterMove?.(game, records)
    const { waiting } = game
    if (waiting.length === 0 || decisions === MOST_DECISIONS) return { game, decisions }
    let seat = waiting[0] as Seat
    let move = decide(seat)
    // A window is open to all of them, until one acts.
    for (let next = 1; game.question?.timed && move.verb === 'pass' && next < waiting.length; next++) {
      seat = waiting[next] as Seat
      move = decide(seat)
    }
    match.beforeMove?.(game, seat, move)
    const refusal = makeMove(game, seat, move)
    if (refusal) throw new Error(`Seed ${match.seed}: seat ${seat}'s ${JSON.stringify(move)} was refused (${refusal})`)
  }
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
