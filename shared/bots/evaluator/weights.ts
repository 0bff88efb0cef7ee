import type { Card, RuleBook } from '../../engine/knowledge-kit'
import type { CardId } from '../../engine/public'
import { answerSortOf } from '../memory/hands'
import type { Tuning } from '../tuning'
import { tableFor } from './chances'
import { NAMED, placeOf } from './measures'
import { commonWeights, networkOf, TABLE_KINDS, type Layers } from './network'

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
  held: number[]
  laid: number[]
  /** In a hand, whatever else is there. */
  worth: number
}

export const isAimed = ({ fromHand, fromPlay }: Card): boolean => Boolean(fromHand.play?.aim ?? fromPlay.play?.aim)

const made = new WeakMap<Tuning, Weights>()

/** A tuning, laid out for one rule book. */
export class Weights {
  readonly common: Float64Array
  /** For each kind of table. */
  readonly networks: Layers[][]
  private readonly cards = new Map<CardId, CardInfo>()
  private readonly lists = new Map<string, [number[], number[]]>()
  private readonly tables = new Map<string, Float64Array>()

  private constructor(
    readonly rules: RuleBook,
    readonly tuning: Tuning,
  ) {
    this.common = commonWeights(tuning)
    this.networks = TABLE_KINDS.map((_, kind) => networkOf(tuning, kind))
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

  /** What tuning has learnt about a kind of card or a character, in its first or second place. */
  named(id: string): [number[], number[]] {
    let lists = this.lists.get(id)
    if (!lists) {
      const learnt = this.tuning.named[id] ?? []
      this.lists.set(id, (lists = [learnt.slice(0, NAMED), learnt.slice(NAMED)]))
    }
    return lists
  }

  private learn(card: CardId): CardInfo {
    const kind = this.rules.card(card)
    const { id, purpose, reach = 0, price = 0 } = kind
    const [held, laid] = this.named(id)
    const [heldAt, laidAt] = [placeOf('held', purpose), placeOf('laid', purpose)]
    const worth = this.common[heldAt]! + (held[0] ?? 0)
    const info = {
      id,
      purpose,
      reach,
      price,
      isAimed: isAimed(kind),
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
