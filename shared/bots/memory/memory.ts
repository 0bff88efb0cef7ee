import { distancesFrom, reachOf, tableOf, type Aim, type RuleBook } from '../../engine/knowledge-kit'
import { boardAfter, EMPTY_BOARD, ROLES, type EventOf, type GameEvent, type Seat } from '../../engine/public'
import { NO_ROLE, numberOf, OUTLAW } from '../roles'
import type { Numbers } from '../tuning'
import { ActReader, type Act } from './acts'
import { aimedAt, heldFire, late, likelihoodOf, reachedSheriff, type Clues, type Evidence } from './evidence'
import { answerSortOf, Hands, SHOT_BACK } from './hands'
import { CARELESS, Manners } from './manners'
import { oddsOf, RoleBelief, type Odds } from './role-belief'

const newTurn = () => ({ events: 0, attacked: false, lost: false, discardedShot: false })

/** All that a bot carries from one decision to the next. It is built from one seat's events and nothing else. */
export class Memory {
  readonly hands = new Hands()
  /** Every aimed hostile act, in order. */
  readonly deeds: Act[] = []
  turn = newTurn()
  turns = 0
  turnsSinceElimination = 0
  /** Tuning listens here. `before` are the odds of each of `KINDS`. */
  onEvidence?: (actor: Seat, evidence: Evidence, before: number[]) => void
  private readonly manners: Manners
  /** See `Scene`. */
  private readonly seeming: number[] = []
  private readonly acts: ActReader
  private start: EventOf<'start'> | undefined
  private board = EMPTY_BOARD
  private roles = new RoleBelief([], 0)
  /** The seats of a shuffle whose events are still coming. */
  private shuffled: Seat[] = []
  private lastOdds: Odds[] | undefined

  /** `trust` is how much an act counts as evidence: 1 is all that it is worth. */
  constructor(
    private readonly rules: RuleBook,
    private readonly weights: Numbers,
    private readonly trust = 1,
    careless = CARELESS,
  ) {
    this.manners = new Manners(careless)
    this.acts = new ActReader(rules)
  }

  get belief(): RoleBelief {
    if (this.shuffled.length > 0) this.roles.shuffle(this.shuffled.splice(0))
    return this.roles
  }

  /** Each seat's chance of each role, as the table sees it. */
  get odds(): Odds[] {
    return (this.lastOdds ??= this.belief.odds())
  }

  get outlawsLive(): boolean {
    return this.board.players.some(({ dead }, seat) => !dead && this.odds[seat]![OUTLAW]! > 0)
  }

  /** The odds for a player who knows their own role. */
  oddsFor(seat: Seat, role: number): Odds[] {
    return oddsOf(this.belief.seenBy(seat, role), this.board.players.length)
  }

  note(event: GameEvent): void {
    this.turn.events++
    this.hands.note(event, this.board)
    const act = this.acts.read(event, this.board)
    if (act) this.judge(act)
    this.interpret(event)
    this.board = boardAfter(this.board, event)
  }

  /** What the table would make of a player after each of some acts. */
  foresee(actor: Seat): (clues: Clues) => Odds {
    const before = this.odds[actor]!
    if (!this.isInDoubt(actor)) return () => before
    const evidenceOf = this.evidenceAbout(actor)
    return (clues) => {
      const likelihood = this.manners.blend(actor, likelihoodOf(evidenceOf(clues), this.weights, this.trust))
      const after = likelihood.map((each, role) => each * before[role]!)
      const total = after.reduce((sum, each) => sum + each)
      return after.map((each) => each / total)
    }
  }

  private interpret(event: GameEvent): void {
    switch (event.type) {
      case 'start': {
        const { roles } = this.rules.mode(event.mode)
        this.start = event
        const dealt = (roles[event.seats] ?? Object.values(roles).flat()).map(numberOf)
        this.roles = new RoleBelief(dealt.length > 0 ? dealt : Array<number>(event.seats).fill(NO_ROLE), event.seats)
        break
      }
      case 'role':
        if (event.source) this.forgetRole(event.seat)
        if (event.open && event.role === 'sheriff') this.seeming[event.seat] = 1
        if (event.open && event.role) this.belief[event.source ? 'change' : 'reveal'](event.seat, numberOf(event.role))
        else if (event.source) this.shuffled.push(event.seat)
        break
      case 'eliminated':
        this.turnsSinceElimination = 0
        if (event.role) this.belief.reveal(event.seat, numberOf(event.role))
        break
      case 'turn':
        return this.endTurn()
      case 'skipped':
        this.turn.lost = true
        return
      case 'cards':
        if (event.why === 'limit' && event.cards?.some((card) => answerSortOf(this.rules.card(card)) === SHOT_BACK)) {
          this.turn.discardedShot = true
        }
        return
      default:
        return
    }
    this.lastOdds = undefined
  }

  private judge(act: Act): void {
    const { actor, target, effect, isAimed, within } = act
    const { role, life } = this.board.players[target]!
    if (isAimed && effect !== 'help' && effect !== 'greed') this.deeds.push(act)
    if (isAimed && effect === 'attack' && within !== undefined) this.turn.attacked = true
    if (!this.isInDoubt(actor)) return
    if (isAimed) this.learn(actor, aimedAt(effect, target, this.seatsWithin(actor, within)))
    else if (role === 'sheriff') this.learn(actor, reachedSheriff(effect, life))
    const side = this.seeming[target]
    if (isAimed && side && effect !== 'greed') this.seeming[actor] = effect === 'help' ? side : -side
  }

  private forgetRole(seat: Seat): void {
    // Asking for the odds would shuffle the seats that have come so far.
    this.manners.detach(seat, this.roles.odds()[seat]!)
    this.seeming[seat] = 0
  }

  /** What a player did not do counts too. */
  private endTurn(): void {
    const { turn: seat, players } = this.board
    const { attacked, lost, discardedShot } = this.turn
    this.turn = newTurn()
    this.turns++
    this.turnsSinceElimination++
    if (seat === undefined || attacked || lost || players[seat]!.dead || !this.isInDoubt(seat)) return
    this.learn(seat, heldFire(this.seatsWithin(seat, 'reach'), discardedShot))
  }

  private seatsWithin(seat: Seat, within: Aim['within']): Seat[] {
    const others = this.board.players.flatMap(({ dead }, at) => (dead || at === seat ? [] : [at]))
    if (within === undefined || !this.start) return others
    const table = tableOf(this.rules, this.start, this.board)
    const limit = within === 'reach' ? reachOf(table, seat) : within
    return others.filter((other) => distancesFrom(table, seat)[other]! <= limit)
  }

  private isInDoubt(seat: Seat): boolean {
    return this.odds[seat]!.filter((chance) => chance > 0).length > 1
  }

  private evidenceAbout(actor: Seat): (clues: Clues) => Evidence {
    const { players } = this.board
    const { outlawsLive, seeming } = this
    const lives = players.map(({ life, dead }) => (dead ? 0 : life))
    const scenes = ROLES.map((_, role) => {
      const cases = this.belief.given(actor, role)
      return cases.length > 0 ? { odds: oddsOf(cases, players.length), lives, seeming } : undefined
    })
    return (clues) => scenes.map((scene) => scene && (outlawsLive ? clues : late(clues))(scene))
  }

  private learn(actor: Seat, clues: Clues): void {
    const evidence = this.evidenceAbout(actor)(clues)
    this.onEvidence?.(actor, evidence, this.manners.kindsOf(actor, this.odds[actor]!))
    const likelihood = likelihoodOf(evidence, this.weights, this.trust)
    this.belief.update(actor, this.manners.update(actor, likelihood))
    this.lastOdds = undefined
  }
}
