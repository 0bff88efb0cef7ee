import type { GameContext, RuleBook } from '../../engine/knowledge-kit'
import type { Prompt, Question, Seat } from '../../engine/public'
import type { Feuds } from '../memory/feuds'
import { Lexicon, type Circle, type Known } from './lexicon'
import type { Shape, Units } from './network'
import { Options, type Option } from './options'
import { Senses } from './senses'

/** One decision, as the network meets it. */
export interface Situation {
  inputs: number[]
  options: Option[]
}

function circleOf({ rules, state: { mode, players } }: GameContext, seat: Seat): Circle {
  const role = players[seat]!.role!
  const quarry = players.findIndex((player) => player.role === rules.mode(mode).targets![role])
  return [seat, quarry, players.findIndex((_, each) => each !== seat && each !== quarry)]
}

/** How much the network wishes for each option, in shares of 1. */
export function wishesFor(units: Units, options: readonly Option[]): number[] {
  const sums = options.map(({ rows }) => rows.reduce((sum, row) => sum + units.output(row), 0))
  const most = Math.max(...sums)
  const wishes = sums.map((sum) => Math.exp(sum - most))
  const total = wishes.reduce((sum, wish) => sum + wish)
  return wishes.map((wish) => wish / total)
}

/** Puts the decisions of a game of three to a network. */
export class Reading {
  readonly shape: Shape
  /** The output that gives the player's chance to win. */
  readonly chance: number
  private readonly senses: Senses
  private readonly options: Options

  constructor(rules: RuleBook, known: Known) {
    const lexicon = new Lexicon(rules, known)
    this.senses = new Senses(lexicon)
    this.options = new Options(lexicon)
    this.shape = { inputs: this.senses.rows.count, outputs: this.options.rows.count }
    this.chance = this.options.chance
  }

  /** With fewer than two options there is nothing to weigh, and so no inputs. */
  of(game: GameContext, seat: Seat, feuds: Feuds, prompt: Prompt, question: Question): Situation {
    const circle = circleOf(game, seat)
    const options = this.options.of(game, circle, prompt, question)
    return { options, inputs: options.length > 1 ? this.senses.of(game, circle, feuds, prompt.actions, question) : [] }
  }
}
