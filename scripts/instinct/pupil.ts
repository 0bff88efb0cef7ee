import type { Feuds } from '@shared/bots/memory/feuds'
import { layersIn, Units, type Layers } from '@shared/bots/instinct/network'
import { wishesFor, type Reading, type Situation } from '@shared/bots/instinct/reading'
import { obviousMove } from '@shared/bots/search/choose'
import type { Game, Move, Seat } from '@shared/engine'
import { Blame } from './blame'

/** A move is judged by a blend of the chances that follow it, in which each counts this much of the one before. */
const MOVE_LAMBDA = 0.75
const CHANCE_LAMBDA = 0.9
/** What an error in the chance to win counts for, beside one in the choice. */
const CHANCE_WEIGHT = 0.6

interface Decision extends Situation {
  seat: Seat
  units: Units
  wishes: number[]
  chosen: number
  chance: number
}

/** Plays any seats of a game by the network's wishes, and then learns from how it went: an actor and critic in one. */
export class Pupil {
  private decisions: Decision[] = []
  /** Kept from game to game, since making them costs more than filling them. */
  private readonly units: Units[] = []
  private readonly weights: Layers
  private readonly blame: Blame

  constructor(
    private readonly reading: Reading,
    weights: Float64Array,
    slopes: Float64Array,
  ) {
    this.weights = layersIn(weights, reading.shape)
    this.blame = new Blame(this.weights, layersIn(slopes, reading.shape))
  }

  /** `lot` lies between 0 and 1. There is no move when none is sensible. */
  decide(game: Game, seat: Seat, feuds: Feuds, lot: number): Move | undefined {
    const prompt = game.prompt(seat)!
    const obvious = obviousMove(prompt)
    if (obvious) return obvious
    const { inputs, options } = this.reading.of(game, seat, feuds, prompt, prompt.question!)
    if (options.length < 2) return options[0]?.move
    const units = (this.units[this.decisions.length] ??= new Units(this.weights))
    units.set(inputs)
    const wishes = wishesFor(units, options)
    let chosen = 0
    for (let left = lot - wishes[0]!; left > 0 && chosen < wishes.length - 1;) left -= wishes[++chosen]!
    const chance = 1 / (1 + Math.exp(-units.output(this.reading.chance)))
    this.decisions.push({ seat, inputs, options, units, wishes, chosen, chance })
    return options[chosen]!.move
  }

  /** Adds the game's slopes, and gives the number of its decisions. `curiosity` keeps every option in play. */
  learn({ state: { players, winners = [] } }: Game, curiosity: number): number {
    const { decisions } = this
    const afterMove = players.map((_, seat) => Number(winners.includes(seat)))
    const afterChance = afterMove.slice()
    for (const decision of decisions.reverse()) {
      const { seat, chance, inputs, units } = decision
      const errors = errorsOf(decision, afterMove[seat]! - chance, curiosity)
      errors.set(this.reading.chance, CHANCE_WEIGHT * (chance - afterChance[seat]!))
      this.blame.add(inputs, units, errors)
      afterMove[seat] = MOVE_LAMBDA * afterMove[seat]! + (1 - MOVE_LAMBDA) * chance
      afterChance[seat] = CHANCE_LAMBDA * afterChance[seat]! + (1 - CHANCE_LAMBDA) * chance
    }
    this.decisions = []
    return decisions.length
  }
}

/** An error this small is not worth the time that it takes. */
const SLIGHT = 1e-5

/** The chosen move is wished for more by what it gained, and all wishes are drawn a little towards each other. */
function errorsOf({ options, wishes, chosen }: Decision, gain: number, curiosity: number): Map<number, number> {
  const surprises = wishes.map((wish) => -Math.log(wish + 1e-12))
  const entropy = wishes.reduce((sum, wish, at) => sum + wish * surprises[at]!, 0)
  const errors = new Map<number, number>()
  wishes.forEach((wish, at) => {
    const error = gain * (wish - Number(at === chosen)) + curiosity * wish * (entropy - surprises[at]!)
    if (Math.abs(error) > SLIGHT) for (const row of options[at]!.rows) errors.set(row, (errors.get(row) ?? 0) + error)
  })
  return errors
}
