import { isFreeForAll } from '@shared/bots/evaluator/evaluator'
import { HAND_SORTS, handSortOf, NO_ANSWER } from '@shared/bots/memory/hands'
import { KINDS } from '@shared/bots/memory/manners'
import { numberOf } from '@shared/bots/roles'
import type { Numbers } from '@shared/bots/tuning'
import type { EventRecord, Game, Move } from '@shared/engine'
import type { Sitting } from '../games/sitting'
import type { Example } from './clues'
import { Forks } from './forks'
import type { Plan } from './games'
import { endOf, LessonMaker, UNTUNED, type Lesson } from './lesson'
import { Onlooker } from './onlooker'

/** A longer game is a standstill, which would outweigh all the others of its step in the fit. */
const MOST_TURNS = 150

/** What one game teaches. */
export interface Notes {
  lesson?: Lesson
  examples: Example[]
  /** How many of each sort of answer lay in each sort of hand, and last in the deck. */
  answers: number[][]
}

export const noAnswers = (): number[][] =>
  Array.from({ length: HAND_SORTS + 1 }, () => Array<number>(NO_ANSWER + 1).fill(0))

/** Watches a game, and is told the truth. */
export class Study {
  private readonly notes: Notes = { examples: [], answers: noAnswers() }
  private readonly onlooker: Onlooker
  private readonly forks: Forks | undefined
  private readonly positions: LessonMaker
  private game: Game | undefined
  private hasSides = true

  constructor({ match, seats, teachesClues, forks }: Plan, clues: Numbers) {
    this.onlooker = Onlooker.reading(clues)
    const shares = seats.map((player) => (player === 'pupil' ? forks : 0))
    this.forks = forks > 0 ? new Forks(match.seed, shares) : undefined
    this.positions = new LessonMaker(seats.map((player) => Number(player === 'easy')))
    if (!teachesClues) return
    this.onlooker.memory.onEvidence = (actor, evidence, before) => {
      const role = numberOf(this.game!.state.players[actor]!.role)
      const truth = KINDS.findIndex((kind) => kind.role === role && kind.isCareless === (seats[actor] === 'easy'))
      // A role may have been dealt anew since the act.
      if (evidence[role]) this.notes.examples.push({ evidence, before, truth })
    }
  }

  readonly beforeMove = (game: Game, seat: number, move: Move, sitting: Sitting): void => {
    if (move.verb === 'end') {
      // Who wins a free-for-all says nothing about the sides.
      this.hasSides &&= !isFreeForAll(game)
      if (game.state.turn.number % 8 === 7) this.countAnswers(game)
    }
    if (!this.hasSides) return
    if (game.state.turn.number <= MOST_TURNS) this.forks?.beforeMove(sitting, this.onlooker, seat, move)
    this.onlooker.beforeMove(game, move)
  }

  readonly afterMove = (game: Game, records: EventRecord[]): void => {
    this.game = game
    this.onlooker.afterMove(records, (ended, impression) => {
      this.positions.add(ended, impression)
      this.forks?.onTurnEnd(ended)
    })
  }

  finish(game: Game): Notes {
    const { notes, positions } = this
    const [end, turns] = [endOf(game), positions.count]
    if (end === undefined || !this.hasSides || turns > MOST_TURNS) return notes
    const forks = this.forks?.finish(positions, end) ?? []
    return { ...notes, lesson: positions.lesson({ winner: ~end, variants: game.state.variants ?? [], turns, forks }) }
  }

  private countAnswers({ state: { players, deck, turn } }: Game): void {
    const count = (sort: number, cards: string[]) => {
      for (const card of cards) this.notes.answers[sort]![UNTUNED.card(card).answerSort]!++
    }
    count(HAND_SORTS, deck)
    for (const player of players.filter((_, seat) => seat !== turn.seat)) count(handSortOf(player), player.hand)
  }
}

/** How much more often than by chance each sort of answer is in each sort of hand. */
export function keptFrom(answers: number[][]): number[][] {
  const unseen = answers[0]!.map((_, sort) => answers.reduce((sum, counts) => sum + counts[sort]!, 1))
  return answers.slice(0, HAND_SORTS).map((counts) => {
    const shares = counts.map((count, sort) => (count + 1) / unseen[sort]!)
    return shares.map((share) => share / shares[NO_ANSWER]!)
  })
}
