import { distancesFrom, livingFrom, query, reachOf, type GameContext } from '../../engine/knowledge-kit'
import { QUESTION_KINDS, type Action, type CardId, type Question } from '../../engine/public'
import type { Feuds } from '../memory/feuds'
import { GROUP, GROUP_COUNT, Rows, SEATS, type Circle, type Lexicon } from './lexicon'

/** No count is told apart beyond this. */
const MANY = 4
const LARGE_HAND = 8
/** How far a player's attacks can fall short of a rival's life and laid defences, and still be told apart. */
const SHORT = 3

/** Turns a position into the inputs of the network that are on. It reads only what the first of the circle can see. */
export class Senses {
  readonly rows = new Rows()
  private readonly question = this.rows.take(QUESTION_KINDS.length)
  private readonly needed = this.rows.take(MANY)
  private readonly attacker = this.rows.take(SEATS)
  private readonly turn = this.rows.take(SEATS)
  private readonly next = this.rows.take(SEATS)
  private readonly hasShot = this.rows.take(1)
  private readonly sets = this.rows.take(MANY)
  private readonly heldGroup = this.rows.take(GROUP_COUNT * MANY)
  private readonly heldKind: number
  /** By place in the circle. */
  private readonly players
  private on: number[] = []

  constructor(private readonly lexicon: Lexicon) {
    const { rows } = this
    const { kinds, characters } = lexicon.known
    this.heldKind = rows.take(kinds.length * MANY)
    this.players = Array.from({ length: SEATS }, () => ({
      out: rows.take(1),
      life: rows.take(MANY),
      wounds: rows.take(MANY),
      hand: rows.take(LARGE_HAND),
      surplus: rows.take(MANY),
      character: rows.take(characters.length),
      laidKind: rows.take(kinds.length * 2),
      laidGroup: rows.take(GROUP_COUNT * MANY),
      gap: rows.take(SEATS * MANY),
      attacks: rows.take(MANY),
      feud: rows.take(MANY),
      margin: rows.take(2 * SHORT),
    }))
  }

  of(game: GameContext, circle: Circle, feuds: Feuds, actions: readonly Action[], question: Question): number[] {
    const { players, turn, sets } = game.state
    const { lexicon } = this
    const own = circle[0]!
    const on: number[] = (this.on = [this.question + QUESTION_KINDS.findIndex((kind) => kind === question.kind)])
    on.push(this.next + circle.indexOf(livingFrom(game, own)[1]!))
    this.one(this.sets, sets.length - 1)
    if (players[own]!.character === undefined) return on
    on.push(this.turn + circle.indexOf(turn.seat))
    this.one(this.needed, (question.needed ?? 0) - 1)
    if (question.by !== undefined) on.push(this.attacker + circle.indexOf(question.by))
    if (turn.played.some((id) => lexicon.isShot(id))) on.push(this.hasShot)
    for (const card of players[own]!.hand) {
      const { kind, group } = lexicon.card(card)
      this.another(this.heldKind + kind * MANY)
      this.another(this.heldGroup + group * MANY)
    }
    for (let place = 0; place < SEATS; place++) {
      if (players[circle[place]!]!.dead) on.push(this.players[place]!.out)
      else {
        this.readPlayer(game, circle, place)
        if (place > 0) this.readFeuds(feuds, circle, place)
        if (place > 0 && question.shape === 'turn') this.readAttacks(game, circle, place, actions)
      }
    }
    return on
  }

  /** One input of a block, or none for a number below 0. */
  private one(first: number, number: number, length = MANY): void {
    if (number >= 0) this.on.push(first + Math.min(number, length - 1))
  }

  /** A count turns on as many inputs, so that three of something is like two and a little more. */
  private another(first: number): void {
    let row = first
    while (row < first + MANY && this.on.includes(row)) row++
    if (row < first + MANY) this.on.push(row)
  }

  private several(first: number, count: number): void {
    for (let at = 0; at < Math.min(count, MANY); at++) this.on.push(first + at)
  }

  private readPlayer(game: GameContext, circle: Circle, place: number): void {
    const { players, turn } = game.state
    const seat = circle[place]!
    const { life, maxLife, hand, inPlay, character, borrowed } = players[seat]!
    const rows = this.players[place]!
    this.several(rows.life, life)
    this.one(rows.wounds, maxLife - life)
    this.one(rows.hand, hand.length, LARGE_HAND)
    this.one(rows.surplus, hand.length - life - 1)
    this.on.push(rows.character + this.lexicon.character(borrowed ?? character))
    for (const card of inPlay) {
      const { kind, group } = this.lexicon.card(card)
      const isFresh = turn.laid.includes(card) && game.rules.card(card).colour === 'green'
      this.on.push(rows.laidKind + kind * 2 + Number(isFresh))
      this.another(rows.laidGroup + group * MANY)
    }
    const [distances, reach] = [distancesFrom(game, seat), reachOf(game, seat)]
    for (let other = 0; other < SEATS; other++) {
      const distance = distances[circle[other]!]!
      if (distance > 0)
        this.one(rows.gap + other * MANY, distance <= reach ? Number(distance > 1) : distance - reach + 1)
    }
  }

  /** A rival has turned on their hunter often or at all, or else has stuck to their quarry for long or for a while. */
  private readFeuds(feuds: Feuds, circle: Circle, place: number): void {
    const aimedAt = (steps: number) => feuds.of(circle[place]!, circle[(place + steps) % SEATS]!)
    const [atQuarry, atHunter] = [aimedAt(1), aimedAt(2)]
    this.one(this.players[place]!.feud, [atHunter > 2, atHunter > 0, atQuarry > 3, atQuarry > 1].indexOf(true))
  }

  /** How many attacks the player could make on a rival now, and whether that would be enough. */
  private readAttacks(game: GameContext, circle: Circle, place: number, actions: readonly Action[]): void {
    const rival = circle[place]!
    const groupOf = (card: CardId) => this.lexicon.card(card).group
    let [shots, others] = [0, 0]
    for (const { blocked, verb, card, as, purpose, targets } of actions) {
      if (blocked || targets?.some((target) => target.seat === rival && !target.blocked) === false) continue
      if (card === undefined) others += Number(purpose === 'attack')
      else if (as || groupOf(card) === GROUP.shot) shots++
      else if (verb === 'use' || game.rules.card(card).colour === 'brown')
        others += Number(groupOf(card) === GROUP.attack || groupOf(card) === GROUP.attackAll)
    }
    const attacks = others + (shots > 1 ? Math.min(shots, query(game, circle[0]!, 'bangLimit', 1)) : shots)
    if (attacks === 0) return
    const { life, inPlay } = game.state.players[rival]!
    const defences = inPlay.filter((card) => groupOf(card) === GROUP.defend).length
    this.several(this.players[place]!.attacks, attacks)
    this.one(this.players[place]!.margin, Math.max(0, attacks - life - defences + SHORT), 2 * SHORT)
  }
}
