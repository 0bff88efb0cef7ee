import type { RuleBook } from '../../engine/knowledge-kit'
import { isAnswer, type Board, type EventOf, type GameEvent, type Seat } from '../../engine/public'

// A careful player draws before they choose, takes before they shoot, and throws away their worst card.
// A careless one plays cards as they come, and the law can take more chances against them.

/** A number for each habit, which is two steps of a turn, such as `attack draw` or `discard defend`. */
export type ByHabit = Partial<Record<string, number>>

/** The shares of careless players that a table may have. People are like their friends, and bots mostly of one level. */
const COMPANIES = [0.1, 0.5, 0.9]
/** The most that all of a player's habits can say, as a logarithm. */
const SUREST = 8

/** How each player goes about a turn. */
export class Habits {
  /** By seat, how often each habit was seen. */
  readonly counts: ByHabit[] = []
  private last = 'start'

  constructor(private readonly rules: RuleBook) {}

  /** `board` is the one before the event. */
  note(event: GameEvent, { turn }: Board): void {
    if (event.type === 'turn') this.last = 'start'
    else if (event.type === 'play' && event.seat === turn && !isAnswer(event)) {
      const step = this.stepOf(event)
      this.count(turn, this.last, step)
      this.last = step
    } else if (event.type === 'cards' && (event.why === 'limit' || event.why === 'pay') && event.from.zone === 'hand')
      for (const card of event.cards ?? []) this.count(event.from.seat, 'discard', this.rules.card(card).purpose)
  }

  /** How likely each of the `others` is to be careless, by seat. `learnt` says how much each habit speaks for it. */
  carelessness(learnt: ByHabit, others: readonly Seat[]): number[] {
    const ratios = others.map((seat) => {
      const counts = Object.entries(this.counts[seat] ?? {})
      const said = counts.reduce((sum, [habit, count = 0]) => sum + count * (learnt[habit] ?? 0), 0)
      return Math.exp(Math.max(-SUREST, Math.min(SUREST, said)))
    })
    const fitOf = (share: number, ratio: number) => share * ratio + 1 - share
    const fits = COMPANIES.map((share) => ratios.reduce((product, ratio) => product * fitOf(share, ratio), 1))
    const total = fits.reduce((sum, fit) => sum + fit)
    const chances: number[] = []
    ratios.forEach((ratio, at) => {
      const given = COMPANIES.map((share, company) => (fits[company]! * share * ratio) / fitOf(share, ratio))
      chances[others[at]!] = given.reduce((sum, each) => sum + each) / total
    })
    return chances
  }

  private stepOf({ card, as, target, to }: EventOf<'play'>): string {
    const { purpose, reach } = as === undefined ? this.rules.card(card) : this.rules.kind(as)
    const isAimed = target !== undefined
    if (to.zone !== 'play') return purpose === 'attack' && !isAimed ? 'attackAll' : purpose
    if (purpose === 'trap') return isAimed ? 'trap' : 'hazard'
    return reach === undefined ? 'lay' : 'gun'
  }

  private count(seat: Seat, first: string, second: string): void {
    const counts = (this.counts[seat] ??= {})
    const habit = `${first} ${second}`
    counts[habit] = (counts[habit] ?? 0) + 1
  }
}
