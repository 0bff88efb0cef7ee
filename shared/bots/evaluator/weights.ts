import type { Card, RuleBook } from '../../engine/knowledge-kit'
import { ROLES, type CardId } from '../../engine/public'
import { answerSortOf } from '../memory/hands'
import type { Tuning } from '../tuning'
import { tableFor } from './chances'
import { MEASURE_NAMES, MEASURES, placeOf } from './measures'

/** What the bots take from a card's definition, in one shape that is quick to read. */
export interface CardInfo extends Pick<Card, 'id' | 'purpose'> {
  reach: number
  price: number
  isAimed: boolean
  answerSort: number
  /** The places of its measures. */
  heldAt: number
  laidAt: number
  /** What tuning has learnt about its kind. */
  held: number
  laid: number
  /** In a hand, whatever else is there. */
  worth: number
}

export function weightsFor(role: number | undefined, { measures }: Tuning): Float64Array {
  return Float64Array.from(MEASURE_NAMES, (name) => {
    const [common = 0, ...byRole] = measures[name] ?? []
    return MEASURES[name] + common + (byRole[role ?? -1] ?? 0)
  })
}

const made = new WeakMap<Tuning, Weights>()

/** A tuning, laid out for one rule book. */
export class Weights {
  readonly common: Float64Array
  readonly byRole: Float64Array[]
  private readonly cards = new Map<CardId, CardInfo>()
  private readonly tables = new Map<number, Float64Array>()

  private constructor(
    readonly rules: RuleBook,
    readonly tuning: Tuning,
  ) {
    this.common = weightsFor(undefined, tuning)
    this.byRole = ROLES.map((_, role) => weightsFor(role, tuning))
  }

  static of(rules: RuleBook, tuning: Tuning): Weights {
    const known = made.get(tuning)
    const weights = known?.rules === rules ? known : new Weights(rules, tuning)
    made.set(tuning, weights)
    return weights
  }

  card(card: CardId): CardInfo {
    return this.cards.get(card) ?? this.learn(card)
  }

  table(cast: number): Float64Array {
    let table = this.tables.get(cast)
    if (!table) this.tables.set(cast, (table = tableFor(cast, this.tuning.sides)))
    return table
  }

  private learn(card: CardId): CardInfo {
    const kind = this.rules.card(card)
    const { id, purpose, reach = 0, price = 0 } = kind
    const [held = 0, laid = 0] = this.tuning.named[id] ?? []
    const [heldAt, laidAt] = [placeOf('held', purpose), placeOf('laid', purpose)]
    const worth = this.common[heldAt]! + held
    const isAimed = Boolean(kind.fromHand.play?.aim ?? kind.fromPlay.play?.aim)
    const info = {
      id,
      purpose,
      reach,
      price,
      isAimed,
      answerSort: answerSortOf(kind),
      heldAt,
      laidAt,
      held,
      laid,
      worth,
    }
    this.cards.set(card, info)
    return info
  }
}
