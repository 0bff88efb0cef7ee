import { castWith } from '@shared/bots/evaluator/chances'
import { enmityOf } from '@shared/bots/evaluator/enmity'
import { isFreeForAll } from '@shared/bots/evaluator/evaluator'
import { measure } from '@shared/bots/evaluator/measure'
import { ROW } from '@shared/bots/evaluator/measures'
import { Weights } from '@shared/bots/evaluator/weights'
import { HAND_SORTS, handSortOf, NO_ANSWER } from '@shared/bots/memory/hands'
import { CARELESS, KINDS } from '@shared/bots/memory/manners'
import { Memory } from '@shared/bots/memory/memory'
import { numberOf, sideOf } from '@shared/bots/roles'
import { untuned } from '@shared/bots/tuning'
import type { Game } from '@shared/engine'
import { living } from '@shared/engine/kit'
import { RULE_BOOK } from '@shared/sets'
import { dealOf, makeMove } from '../games/play-game'
import { ClueLearner } from './clues'
import { isMixedTable, levelAt, matchOf, type Recording } from './games'

/** A game's positions, each at the end of a play phase, packed into arrays since there are millions of players in all. */
export interface Lesson {
  winner: number
  variants: string[]
  /** For each position. */
  casts: number[]
  alive: number[]
  /** For each living player of each position: the role, a row of measures, and how many entries of `named` are theirs. */
  roles: Uint8Array
  rows: Float32Array
  counts: Uint8Array
  /** Pairs of a place among the named numbers, and an amount. */
  named: Float32Array
}

const noAnswers = () => Array<number>(NO_ANSWER + 1).fill(1)

/** Replays games, learns the clues and what hands hold as it goes, and keeps the positions. */
export class Study {
  readonly lessons: Lesson[] = []
  /** The cards and characters met so far. Each has two places among the named numbers. */
  readonly ids = new Map<string, number>()
  readonly clues = new ClueLearner()
  private readonly weights = Weights.of(RULE_BOOK, untuned())
  private readonly inHands = Array.from({ length: HAND_SORTS }, noAnswers)
  private readonly unseen = noAnswers()

  get kept(): number[][] {
    return this.inHands.map((counts) => {
      const shares = counts.map((count, sort) => count / this.unseen[sort]!)
      return shares.map((share) => share / shares[NO_ANSWER]!)
    })
  }

  add(deal: number, moves: Recording, isOwn = false): void {
    const { game, nextSeed } = dealOf(matchOf(deal, isOwn))
    const levels = game.state.players.map(() => levelAt(deal, isOwn, nextSeed()))
    const isMixed = isMixedTable(deal, isOwn)
    const roleAt = (seat: number) => numberOf(game.state.players[seat]!.role)
    const kindAt = (seat: number) =>
      KINDS.findIndex(({ role, isCareless }) => role === roleAt(seat) && isCareless === (levels[seat] === 'easy'))
    const memory = new Memory(RULE_BOOK, this.clues.weights, 1, isMixed ? CARELESS : 0)
    memory.onEvidence = (actor, evidence, before) => this.clues.learn(evidence, before, kindAt(actor))
    const positions: ReturnType<Study['positionOf']>[] = []
    for (const { seat = game.waiting[0]!, ...move } of moves) {
      for (const { open } of game.takeEvents()) memory.note(open)
      // Who wins a free-for-all says nothing about the sides.
      if (move.verb === 'end' && isFreeForAll(game)) return
      if (move.verb === 'end' && !isMixed) positions.push(this.positionOf(game, memory))
      if (move.verb === 'end' && game.state.turn.number % 8 === 7) this.countHands(game)
      if (makeMove(game, seat, move)) throw new Error(`The moves kept for deal ${deal} no longer fit it`)
    }
    const [winner] = game.state.winners ?? []
    // Who wins at a mixed table says more about the players than about their positions.
    if (winner === undefined || isMixed) return
    const players = positions.flatMap((position) => position.players)
    const rows = new Float32Array(players.length * ROW)
    players.forEach(({ row }, at) => rows.set(row, at * ROW))
    this.lessons.push({
      winner: sideOf(roleAt(winner)),
      variants: game.state.variants ?? [],
      casts: positions.map(({ cast }) => cast),
      alive: positions.map((position) => position.players.length),
      roles: Uint8Array.from(players.map(({ role }) => role)),
      rows,
      counts: Uint8Array.from(players.map(({ named }) => named.length / 2)),
      named: Float32Array.from(([] as number[]).concat(...players.map(({ named }) => named))),
    })
  }

  private positionOf(game: Game, memory: Memory) {
    const seats = living(game)
    const roles = game.state.players.map(({ role }) => numberOf(role))
    const named = roles.map((): number[] => [])
    const rows = measure(game, {
      weights: this.weights,
      enmity: enmityOf(game, [{ roles, weight: 1 }], seats, false),
      looks: memory.odds,
      onNamed: (seat, id, place, amount) => {
        if (!this.ids.has(id)) this.ids.set(id, this.ids.size)
        named[seat]!.push(2 * (this.ids.get(id) ?? 0) + place, amount)
      },
    })
    const players = seats.map((seat) => ({
      role: roles[seat]!,
      row: rows.subarray(seat * ROW, (seat + 1) * ROW),
      named: named[seat]!,
    }))
    return { cast: players.reduce((cast, { role }) => castWith(cast, role), 0), players }
  }

  private countHands({ state: { players, deck, turn } }: Game): void {
    const count = (counts: number[], cards: string[]) => {
      for (const { answerSort } of cards.map((card) => this.weights.card(card))) {
        counts[answerSort]! += 1
      }
    }
    count(this.unseen, deck)
    for (const player of players.filter((_, seat) => seat !== turn.seat)) {
      count(this.inHands[handSortOf(player)]!, player.hand)
      count(this.unseen, player.hand)
    }
  }
}
