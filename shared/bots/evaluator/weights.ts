import type { Card, RuleBook } from '../../engine/knowledge-kit'
import type { CardId } from '../../engine/public'
import { answerSortOf } from '../memory/hands'
import type { Tuning } from '../tuning'
import { tableFor } from './chances'
import { placeOf } from './measures'
import { networkOf, strengthWeights, type Network } from './network'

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

const made = new WeakMap<Tuning, Weights>()

/** A tuning, laid out for one rule book. */
export class Weights {
  readonly common: Float64Array
  private readonly networks = new Map<string, Network>()
  private readonly cards = new Map<CardId, CardInfo>()
  private readonly tables = new Map<string, Float64Array>()

  private constructor(
    readonly rules: RuleBook,
    readonly tuning: Tuning,
  ) {
    this.common = strengthWeights(undefined, tuning)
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

  table(cast: number, variants: readonly string[]): Float64Array {
    const key = `${cast} ${variants.join()}`
    let table = this.tables.get(key)
    if (!table) this.tables.set(key, (table = tableFor(cast, variants, this.tuning.sides)))
    return table
  }

  network(kind: string): Network {
    let network = this.networks.get(kind)
    if (!network) this.networks.set(kind, (network = networkOf(this.tuning, kind)))
    return network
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
