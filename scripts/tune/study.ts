import { isFreeForAll } from '@shared/bots/evaluator/evaluator'
import { HAND_SORTS } from '@shared/bots/memory/hands'
import { KINDS } from '@shared/bots/memory/manners'
import { numberOf } from '@shared/bots/roles'
import type { Numbers } from '@shared/bots/tuning'
import type { EventRecord, Game, Move } from '@shared/engine'
import type { Sitting } from '../games/sitting'
import { addHabits, emptyCensus, type Census } from './census'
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
  census: Census
}

/** Watches a game, and is told the truth. */
export class Study {
  private readonly notes: Notes = { examples: [], census: emptyCensus() }
  private readonly onlooker: Onlooker
  private readonly forks: Forks | undefined
  private readonly positions: LessonMaker
  private game: Game | undefined
  private hasSides = true

  constructor(
    private readonly plan: Plan,
    clues: Numbers,
  ) {
    const { match, seats, teachesClues, forks } = plan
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
      if (game.state.turn.number % 7 === this.plan.match.seed % 7) this.countAnswers(game)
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
    const { notes, positions, plan } = this
    const habits = plan.explores ? [] : this.onlooker.memory.habits.counts
    habits.forEach((counts, seat) => addHabits(notes.census.habits[plan.seats[seat] === 'easy' ? 1 : 0], counts))
    const [end, turns] = [endOf(game), positions.count]
    if (end === undefined || !this.hasSides || turns > MOST_TURNS) return notes
    const forks = this.forks?.finish(positions, end) ?? []
    return { ...notes, lesson: positions.lesson({ winner: ~end, variants: game.state.variants ?? [], turns, forks }) }
  }

  private countAnswers({ state: { players, deck, turn } }: Game): void {
    const count = (sort: number, cards: string[]) => {
      for (const card of cards) this.notes.census.answers[sort]![UNTUNED.card(card).answerSort]!++
    }
    count(HAND_SORTS, deck)
    players.forEach(({ hand }, seat) => seat !== turn.seat && count(this.onlooker.memory.hands.of(seat).sort, hand))
  }
}
