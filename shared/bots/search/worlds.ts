import { blanksIn, Game, unseenCards, worldOf, type GameState, type Knowledge } from '../../engine/knowledge-kit'
import { faceOf, ROLES, SUITS, type CardId, type Seat } from '../../engine/public'
import type { Weights } from '../evaluator/weights'
import { NO_ANSWER, type Hands } from '../memory/hands'
import type { Case } from '../memory/role-belief'

/** The number of successes in `tries` that lies at a point of their distribution, from 0 to 1. */
function successesAt(point: number, tries: number, chance: number): number {
  if (chance >= 1) return tries
  let exactly = (1 - chance) ** tries
  let count = 0
  for (let below = exactly; below < point && count < tries; below += exactly) {
    exactly *= ((tries - count) / ++count) * (chance / (1 - chance))
  }
  return count
}

/** How many cards at the top of the deck are shuffled. A look ahead seldom draws more. */
const SHUFFLED = 16

/**
 * A few full states that agree with what a seat knows. Plain chance would need many more, so what matters most is spread
 * evenly over them: each player's answers, the roles, and the suit on top of the deck.
 */
export class Worlds {
  private readonly made: Game[] = []
  /** The cards that could be anywhere, by their sort of answer. */
  private readonly pools: CardId[][] = [[], [], [], []]
  private readonly known: CardId[][]
  private readonly orders: number[][] = []

  constructor(
    private readonly weights: Weights,
    private readonly knowledge: Knowledge,
    private readonly cases: readonly Case[],
    private readonly hands: Hands | undefined,
    readonly count: number,
    private readonly random: () => number,
  ) {
    const unseen = unseenCards(weights.rules, knowledge)
    this.known = knowledge.players.map(({ hand }, seat) =>
      hands
        ? hands
            .of(seat)
            .seen.filter((card) => unseen.includes(card))
            .slice(0, blanksIn(hand))
        : [],
    )
    const placed = this.known.flat()
    for (const card of unseen) if (!placed.includes(card)) this.pools[weights.card(card).answerSort]!.push(card)
  }

  /** The world itself, which must be cloned before a move is made. */
  at(index: number): Game {
    return (this.made[index] ??= new Game(this.weights.rules, this.make(index), true, this.made[0]?.roster))
  }

  private below(limit: number): number {
    return Math.floor(this.random() * limit)
  }

  /** Over all the worlds, one `thing` gets evenly spaced points between 0 and 1, in an order of its own. */
  private point(thing: number, world: number): number {
    let order = this.orders[thing]
    if (!order) {
      order = this.orders[thing] = []
      for (let at = 0; at < this.count; at++) order.splice(this.below(at + 1), 0, (at + 0.5) / this.count)
    }
    return order[world] ?? this.random()
  }

  private takeFrom(pool: CardId[]): CardId {
    const at = this.below(pool.length)
    const card = pool[at]!
    pool[at] = pool[pool.length - 1]!
    pool.pop()
    return card
  }

  private dealHand(seat: Seat, size: number, pools: CardId[][], world: number): CardId[] {
    const hand = this.known[seat]!.slice()
    // People play what they can and keep their answers, so a hand is not a fair sample of the deck.
    const kept = this.hands && this.weights.tuning.kept[this.hands.of(seat).sort]
    const shares = this.pools.map(({ length }, sort) => length * (kept?.[sort] ?? 1))
    let rest = shares.reduce((sum, share) => sum + share)
    for (let sort = 0; sort < NO_ANSWER && rest > 0; sort++) {
      const [pool, share] = [pools[sort]!, shares[sort]!]
      const tries = Math.min(
        size - hand.length,
        size - this.known[seat]!.length - (this.hands?.of(seat).lacking[sort] ?? 0),
      )
      const count = successesAt(this.point(2 + seat * NO_ANSWER + sort, world), Math.max(0, tries), share / rest)
      for (let left = Math.min(count, pool.length); left > 0; left--) hand.push(this.takeFrom(pool))
      rest -= share
    }
    for (let sort = NO_ANSWER; sort >= 0; sort--) {
      const pool = pools[sort]!
      while (hand.length < size && pool.length > 0) hand.push(this.takeFrom(pool))
    }
    return hand
  }

  private stack(pools: CardId[][], world: number): CardId[] {
    const rest = ([] as CardId[]).concat(...pools)
    const top: CardId[] = []
    while (top.length < SHUFFLED && rest.length > 0) top.push(this.takeFrom(rest))
    const suit = SUITS[Math.floor(this.point(1, world) * SUITS.length)]
    const at = top.findIndex((card) => faceOf(card).suit === suit)
    if (at >= 0) top.push(...top.splice(at, 1))
    return rest.concat(top)
  }

  private make(world: number): GameState {
    const { knowledge, cases } = this
    const pools = this.pools.map((pool) => pool.slice())
    const hands = knowledge.players.map(({ hand }, seat) =>
      blanksIn(hand) > 0 ? this.dealHand(seat, blanksIn(hand), pools, world) : [],
    )
    let left = this.point(0, world)
    const { roles } = cases.find(({ weight }) => (left -= weight) <= 0) ?? cases[0]!
    const guess = { roles: roles.map((role) => ROLES[role]!), hands, rest: this.stack(pools, world) }
    return worldOf(this.weights.rules, knowledge, { ...guess, seed: this.below(2 ** 31) })
  }
}
