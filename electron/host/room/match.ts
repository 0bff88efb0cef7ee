import { eventsFor, Game, secureRandom, viewFor, type EventRecord, type GameState } from '@shared/engine'
import type { GameEvent, GameView, Move, Seat } from '@shared/engine/public'
import type { Guess } from '@shared/evening'
import type { RefusalCode, Settings } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import { randomBytes, randomInt } from 'node:crypto'
import type { Ending } from '../evening/evening'
import { newId } from '../ids'

export interface HeldAnswer {
  seat: Seat
  move: Move
}

/** A game as it is saved. */
export interface MatchData {
  id: string
  startedAt: number
  /** Seeds the bots. It has nothing to do with the deck. */
  seed: number
  state: GameState
  /** Everything that has happened since the deal, secrets included. */
  records: EventRecord[]
  held: HeldAnswer[]
  guesses?: Guess[]
  /** Set once the game is over, scored and filed. */
  ending?: Ending
}

export function matchData(game: Game): MatchData {
  const records = game.takeEvents()
  return { id: newId(), startedAt: Date.now(), seed: randomInt(2 ** 31), state: game.state, records, held: [] }
}

function viewsOf(game: Game) {
  const open = viewFor(game, undefined)
  return { open, seats: open.players.map((_, seat) => viewFor(game, seat)) }
}

/** One game and its history. The rest of the room sees it only as views and events. */
export class Match {
  /** Counts the changes since it was dealt or loaded. */
  revision = 0
  private game: Game
  private views: ReturnType<typeof viewsOf>

  constructor(readonly data: MatchData) {
    this.game = new Game(RULE_BOOK, data.state)
    // After a rule fix, a saved question can close by itself.
    data.records.push(...this.game.takeEvents())
    this.views = viewsOf(this.game)
  }

  static deal(players: number, settings: Settings): Match {
    const random = secureRandom(randomBytes(32).toString('hex'))
    return new Match(matchData(Game.deal(RULE_BOOK, { players, sets: settings.sets, options: settings, random })))
  }

  get isOver(): boolean {
    return this.views.open.waiting.length === 0
  }

  view(seat?: Seat): GameView {
    return (seat === undefined ? undefined : this.views.seats[seat]) ?? this.views.open
  }

  events(seat: Seat | undefined, from = 0): GameEvent[] {
    return eventsFor(this.data.records.slice(from), seat)
  }

  move(seat: Seat, prompt: number, move: Move): RefusalCode | undefined {
    return this.change((game) => game.apply(seat, prompt, move))
  }

  /** Works on a clone and keeps it only if every view of it can be built, so a fault in a card changes nothing. */
  change(play: (game: Game) => RefusalCode | undefined): RefusalCode | undefined {
    const game = this.game.clone()
    const refusal = play(game)
    if (refusal) return refusal
    this.views = viewsOf(game)
    this.game = game
    this.data.state = game.state
    this.data.records.push(...game.takeEvents())
    this.revision++
  }
}
