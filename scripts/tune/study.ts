import { isFreeForAll } from '@shared/bots/evaluator/evaluator'
import { HAND_SORTS, handSortOf, NO_ANSWER } from '@shared/bots/memory/hands'
import { KINDS } from '@shared/bots/memory/manners'
import { Memory } from '@shared/bots/memory/memory'
import { numberOf, sideOf } from '@shared/bots/roles'
import type { Numbers } from '@shared/bots/tuning'
import type { EventRecord, Game, Move } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import type { Example } from './clues'
import type { Plan } from './games'
import { LessonMaker, UNTUNED, type Lesson } from './lesson'

/** What one game teaches. */
export interface Notes {
  lesson?: Lesson
  examples: Example[]
  /** How many of each sort of answer lay in each sort of hand, and last in the deck. */
  answers: number[][]
}

export const noAnswers = (): number[][] =>
  Array.from({ length: HAND_SORTS + 1 }, () => Array<number>(NO_ANSWER + 1).fill(0))

/** Watches a game as the table does, but is told the truth. */
export class Study {
  private readonly notes: Notes = { examples: [], answers: noAnswers() }
  private readonly memory: Memory
  private readonly positions: LessonMaker
  private game: Game | undefined
  /** The game as it stood when the last play phase ended, until the turn does. */
  private ended: Game | undefined
  private hasSides = true

  constructor({ seats, teachesClues }: Plan, clues: Numbers) {
    this.memory = new Memory(RULE_BOOK, clues)
    this.positions = new LessonMaker(seats.map((player) => Number(player === 'easy')))
    if (!teachesClues) return
    this.memory.onEvidence = (actor, evidence, before) => {
      const role = numberOf(this.game!.state.players[actor]!.role)
      const truth = KINDS.findIndex((kind) => kind.role === role && kind.isCareless === (seats[actor] === 'easy'))
      // A role may have been dealt anew since the act.
      if (evidence[role]) this.notes.examples.push({ evidence, before, truth })
    }
  }

  readonly beforeMove = (game: Game, _: number, { verb }: Move): void => {
    if (verb !== 'end') return
    // Who wins a free-for-all says nothing about the sides.
    this.hasSides &&= !isFreeForAll(game)
    if (this.hasSides) this.ended = game.clone(true)
    if (game.state.turn.number % 8 === 7) this.countAnswers(game)
  }

  readonly afterMove = (game: Game, records: EventRecord[]): void => {
    this.game = game
    for (const { open: event } of records) {
      this.memory.note(event)
      const { ended } = this
      if (!ended) continue
      // The engine runs on into the next turn, so the discards are made in the copy.
      if (event.type === 'cards' && event.why === 'limit' && event.from.zone === 'hand') {
        const player = ended.state.players[event.from.seat]!
        player.hand = player.hand.filter((card) => !event.cards?.includes(card))
      }
      if (event.type !== 'turn') continue
      this.positions.add(ended, { odds: this.memory.odds, seeming: this.memory.history.seeming })
      this.ended = undefined
    }
  }

  finish({ state: { winners, players, variants = [] } }: Game): Notes {
    const winner = players[winners?.[0] ?? -1]
    const lesson = winner && this.hasSides ? this.positions.lesson(sideOf(numberOf(winner.role)), variants) : undefined
    return { ...this.notes, lesson }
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
