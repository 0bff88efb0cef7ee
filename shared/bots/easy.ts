import { kindOf, legalMoves, type Action, type GameEvent, type GameView, type Move, type Seat } from '../engine/public'
import { cardFacts, isCharacter, modeFacts } from '../sets/facts'
import { anyOf, askedIn, luckFor, ownSeats, type SimpleBot } from './bot'
import { sensibleMove } from './sensible'

type Mark = 'for' | 'against' | undefined

const isHealing = (card: string | undefined) => card !== undefined && cardFacts(kindOf(card))?.purpose === 'heal'

/** The baseline: one mark for each player, and otherwise chance. */
export class EasyBot implements SimpleBot {
  private sheriff?: Seat
  private readonly marks: Mark[] = []

  constructor(private readonly seed: number) {}

  observe(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (event.type === 'role' && event.role === 'sheriff') this.sheriff = event.seat
      if (event.type === 'play' && !isHealing(event.card)) this.mark(event.seat, event.target)
      if (event.type === 'attack' && event.by !== undefined && isCharacter(event.source))
        this.mark(event.by, event.target)
    }
  }

  decide(view: GameView): Move {
    const { prompt } = askedIn(view)
    const random = luckFor(this.seed, prompt.id)
    const { question, actions } = prompt
    if (question?.shape === 'turn') return this.play(view, random)
    const isThreat = question?.shape === 'answer' || question?.timed || actions.some(({ cost }) => cost)
    const moves = isThreat ? [] : legalMoves(question ? { actions: actions.filter(({ pay }) => !pay) } : prompt)
    return moves.length > 0 ? anyOf(moves, random) : sensibleMove(view)
  }

  private markOf(seat: Seat): Mark {
    return seat === this.sheriff ? 'for' : this.marks[seat]
  }

  private mark(attacker: Seat, target: Seat | undefined): void {
    const side = target === undefined || target === attacker ? undefined : this.markOf(target)
    if (side) this.marks[attacker] = side === 'for' ? 'against' : 'for'
  }

  /** Groups of enemies, the most wanted first. */
  private enemies(view: GameView): Seat[][] {
    const { me } = askedIn(view)
    const own = ownSeats(view)
    const others = view.players.flatMap(({ dead }, seat) => (dead || own.includes(seat) ? [] : [seat]))
    if (!me.role) return [others]
    const wanted = modeFacts(view.mode)?.targets?.[me.role]
    if (this.sheriff === undefined) {
      const quarry = others.filter((seat) => view.players[seat]?.role === wanted)
      return [quarry.length > 0 ? quarry : others]
    }
    const hidden = others.filter((seat) => seat !== this.sheriff)
    const marked = (mark: Mark) => hidden.filter((seat) => this.marks[seat] === mark)
    if (me.role === 'outlaw') return [[this.sheriff], marked('for')]
    if (me.role !== 'renegade') return [marked('against'), marked(undefined)]
    if (hidden.length === 0) return [[this.sheriff]]
    return [marked(marked('for').length + 1 > marked('against').length ? 'for' : 'against'), hidden]
  }

  private usefulMoves(action: Action, enemies: Seat[][], view: GameView): Move[] {
    const { me } = askedIn(view)
    const { life = 0, maxLife = 0 } = view.players[me.seat] ?? {}
    if (action.warning || action.verb === 'end') return []
    if (isHealing(action.card) && life === maxLife) return []
    // An ability with no price in cards has one in life.
    if (action.verb === 'ability' && !action.pay && life < maxLife) return []
    const moves = legalMoves({ actions: [action] })
    if (!action.targets) return moves
    const own = ownSeats(view)
    const isLaying = own.length > 1 && action.targets.every(({ seat }) => own.includes(seat))
    const groups = isHealing(action.card) || isLaying ? [[me.seat], own] : enemies
    const aimed = groups.map((group) => moves.filter(({ target }) => target !== undefined && group.includes(target)))
    return aimed.find((each) => each.length > 0) ?? []
  }

  private play(view: GameView, random: () => number): Move {
    const enemies = this.enemies(view)
    const useful = askedIn(view)
      .prompt.actions.map((action) => this.usefulMoves(action, enemies, view))
      .filter((moves) => moves.length > 0)
    return useful.length > 0 ? anyOf(anyOf(useful, random), random) : sensibleMove(view)
  }
}
