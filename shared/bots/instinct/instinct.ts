import type { GameContext, RuleBook } from '../../engine/knowledge-kit'
import type { Prompt, Seat } from '../../engine/public'
import type { Feuds } from '../memory/feuds'
import { unpacked, type Learnt } from './learnt'
import { layersIn, Units } from './network'
import type { Option } from './options'
import { Reading, wishesFor } from './reading'

/** An option is close to the best one when it is wished for at least this much as often. */
const CLOSE = 0.2

const made = new WeakMap<Learnt, Instinct>()

/**
 * What whole games of three have taught about each move. There it can pay to spare one's quarry for many rounds, or to
 * save every shot for one turn, which a short look ahead does not see.
 */
export class Instinct {
  private readonly reading: Reading
  /** Laid out when first needed, since most tables never ask. */
  private units: Units | undefined
  private readonly met: Set<string>

  private constructor(
    private readonly rules: RuleBook,
    private readonly learnt: Learnt,
  ) {
    this.met = new Set([...learnt.kinds, ...learnt.characters])
    this.reading = new Reading(rules, learnt)
  }

  static of(rules: RuleBook, learnt: Learnt): Instinct {
    const known = made.get(learnt)
    const instinct = known?.rules === rules ? known : new Instinct(rules, learnt)
    made.set(learnt, instinct)
    return instinct
  }

  /** The moves that are worth a look, the best first. There are none in a game unlike those that it has played. */
  shortlist(game: GameContext, seat: Seat, feuds: Feuds, prompt: Prompt): Option[] {
    if (!prompt.question || !this.knows(game)) return []
    const { inputs, options } = this.reading.of(game, seat, feuds, prompt, prompt.question)
    if (options.length < 2) return options
    this.units ??= new Units(layersIn(unpacked(this.learnt.weights), this.reading.shape))
    this.units.set(inputs)
    const wishes = wishesFor(this.units, options)
    const least = CLOSE * Math.max(...wishes)
    const places = [...options.keys()].filter((at) => wishes[at]! >= least)
    return places.sort((a, b) => wishes[b]! - wishes[a]!).map((at) => options[at]!)
  }

  private knows({ state }: GameContext): boolean {
    const { rules, met } = this
    return (
      rules.mode(state.mode).targets !== undefined &&
      !state.variants?.length &&
      (state.turn.number === 0 || state.players.every(({ character }) => character)) &&
      rules.charactersOf(state).every((id) => met.has(id)) &&
      rules.cardsOf(state.sets).every((card) => met.has(rules.card(card).id))
    )
  }
}
