import { castWith } from '@shared/bots/evaluator/chances'
import { looksOf } from '@shared/bots/evaluator/enmity'
import { measure } from '@shared/bots/evaluator/measure'
import { ROW } from '@shared/bots/evaluator/measures'
import { Weights } from '@shared/bots/evaluator/weights'
import type { Impression } from '@shared/bots/memory/memory'
import { numberOf, sideOf } from '@shared/bots/roles'
import { untuned } from '@shared/bots/tuning'
import type { Game } from '@shared/engine'
import { living } from '@shared/engine/kit'
import { RULE_BOOK } from '@shared/sets'
import { CARDS, CHARACTERS } from '@shared/sets/facts'

/** Each card and character has two places among the named numbers. */
export const IDS = Object.keys({ ...CARDS, ...CHARACTERS })
const PLACES = new Map(IDS.map((id, at) => [id, 2 * at]))

/** An amount is kept as a whole number of these parts of 1. */
export const SCALE = 256

export const UNTUNED = Weights.of(RULE_BOOK, untuned())

/** What stands for a game's end among the numbers of its positions: the complement of the side that won. */
export function endOf({ state: { winners, players } }: Game): number | undefined {
  const winner = players[winners?.[0] ?? -1]
  return winner && ~sideOf(numberOf(winner.role))
}

/** Two ways on from one choice of a player of this `side`. Each has its position at the end of that turn, and a round later. */
export interface Fork {
  side: number
  taken: number[]
  other: number[]
}

/** A game's positions, each at the end of a turn, packed into arrays since there are many millions of players in all. */
export interface Lesson {
  winner: number
  variants: string[]
  /** How many positions the game itself had. Those of its forks come after them. */
  turns: number
  forks: Fork[]
  /** For each position. */
  casts: Uint16Array
  alive: Uint8Array
  /** For each living player of each position: the role, a row of measures, and where their entries of `named` start. */
  roles: Uint8Array
  rows: Int16Array
  starts: Uint32Array
  /** Pairs of a place among the named numbers, and an amount. */
  named: Int16Array
}

export class LessonMaker {
  private readonly casts: number[] = []
  private readonly alive: number[] = []
  private readonly roles: number[] = []
  private readonly rows: number[] = []
  private readonly starts = [0]
  private readonly named: number[] = []
  private readonly measured: Float64Array

  /** `careless` is by seat. */
  constructor(private readonly careless: number[]) {
    this.measured = new Float64Array(careless.length * ROW)
  }

  get count(): number {
    return this.casts.length
  }

  /** Gives the position's number. */
  add(game: Game, impression: Impression): number {
    const { players } = game.state
    const named = players.map((): number[] => [])
    const onNamed = (seat: number, id: string, place: number, amount: number) =>
      named[seat]!.push(PLACES.get(id)! + place, Math.round(amount * SCALE))
    const gauge = { weights: UNTUNED, looks: looksOf(game, impression, false), careless: this.careless, onNamed }
    const rows = measure(game, gauge, this.measured.fill(0))
    const seats = living(game)
    let cast = 0
    for (const seat of seats) {
      const role = numberOf(players[seat]!.role)
      cast = castWith(cast, role)
      this.roles.push(role)
      for (let cell = seat * ROW; cell < (seat + 1) * ROW; cell++) this.rows.push(Math.round(rows[cell]! * SCALE) | 0)
      this.starts.push(this.named.push(...named[seat]!))
    }
    this.casts.push(cast)
    return this.alive.push(seats.length) - 1
  }

  lesson(facts: Pick<Lesson, 'winner' | 'variants' | 'turns' | 'forks'>): Lesson {
    return {
      ...facts,
      casts: new Uint16Array(this.casts),
      alive: new Uint8Array(this.alive),
      roles: new Uint8Array(this.roles),
      rows: new Int16Array(this.rows),
      starts: new Uint32Array(this.starts),
      named: new Int16Array(this.named),
    }
  }
}
