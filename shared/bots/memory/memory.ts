import { distancesFrom, reachOf, tableOf, type RuleBook } from '../../engine/knowledge-kit'
import { boardAfter, EMPTY_BOARD, type EventOf, type GameEvent, type Seat } from '../../engine/public'
import { NO_ROLE, numberOf, OUTLAW } from '../roles'
import type { Numbers } from '../tuning'
import { ActReader, type Act } from './acts'
import { cluesIn } from './clues'
import { Reader, type Evidence } from './evidence'
import { Feuds } from './feuds'
import { Habits } from './habits'
import { Hands } from './hands'
import { History, isShot } from './history'
import { Manners } from './manners'
import { blended, oddsOf, RoleBelief, type Odds } from './role-belief'

/** What the table makes of the players. */
export interface Impression {
  odds: readonly Odds[]
  /** See `History`. */
  seeming: readonly number[]
}

/** All that a bot carries from one decision to the next. It is built from one seat's events and nothing else. */
export class Memory {
  readonly hands = new Hands()
  readonly feuds = new Feuds()
  readonly habits: Habits
  readonly history: History
  /** Tuning listens here. `before` are the odds of each of `KINDS`. */
  onEvidence?: (actor: Seat, evidence: Evidence, before: number[]) => void
  private readonly manners = new Manners()
  private readonly acts: ActReader
  private readonly reader: Reader
  private start: EventOf<'start'> | undefined
  private board = EMPTY_BOARD
  private roles = new RoleBelief([], 0)
  /** The seats of a shuffle whose events are still coming. */
  private shuffled: Seat[] = []
  private lastOdds: Odds[] | undefined

  /** `trust` is how much an act counts as evidence: 1 is all that it is worth. */
  constructor(
    private readonly rules: RuleBook,
    learnt: Numbers,
    private readonly trust = 1,
  ) {
    this.habits = new Habits(rules)
    this.history = new History(rules)
    this.acts = new ActReader(rules)
    this.reader = Reader.of(learnt)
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
    this.hands.note(event, this.board)
    this.habits.note(event, this.board)
    this.feuds.note(event)
    const act = this.acts.read(event, this.board)
    if (act) this.judge(act)
    this.interpret(event)
    this.history.note(event)
    this.board = boardAfter(this.board, event)
  }

  /** What the table would make of everyone after an act of this player's, or after none. A play phase is taken to end there. */
  foresee(actor: Seat, isPlayPhase: boolean): (act?: Act) => Impression {
    const { odds, history } = this
    const seemingAfter = (act?: Act) => (act ? history.seemingAfter(act) : history.seeming)
    if (!this.isInDoubt(actor)) return (act) => ({ odds, seeming: seemingAfter(act) })
    const given = this.belief.oddsGiven(actor)
    const evidenceOf = this.evidenceAbout(actor, given)
    const after = (before: Odds, act: Act | undefined) =>
      this.manners
        .blend(actor, this.reader.likelihoodOf(evidenceOf(act), this.trust))
        .map((likelihood, role) => likelihood * before[role]!)
    const quiet = isPlayPhase && !this.history.turn.hasShot ? after(odds[actor]!, undefined) : odds[actor]!
    return (act) => ({
      odds: blended(given, act ? after(isShot(act) ? odds[actor]! : quiet, act) : quiet),
      seeming: seemingAfter(act),
    })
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
        // Asking `this.odds` would shuffle the seats that have come so far.
        if (event.source) this.manners.detach(event.seat, this.roles.odds()[event.seat]!)
        if (event.open && event.role) this.belief[event.source ? 'change' : 'reveal'](event.seat, numberOf(event.role))
        else if (event.source) this.shuffled.push(event.seat)
        break
      case 'eliminated':
        if (event.role) this.belief.reveal(event.seat, numberOf(event.role))
        break
      case 'turn': {
        // What a player did not do counts too.
        const { turn: seat, players } = this.board
        if (seat === undefined || this.history.turn.isLost || players[seat]!.dead) return
        this.learn(seat, undefined)
        this.hands.noteTurnEnd(seat, this.board, this.history.turn.hasShot)
        return
      }
      default:
        return
    }
    this.lastOdds = undefined
  }

  /** What reaches everyone is judged once, when it reaches the Sheriff. */
  private judge(act: Act): void {
    if (act.isAimed || act.target === this.history.sheriff) this.learn(act.actor, act)
    this.history.noteAct(act)
  }

  private isInDoubt(seat: Seat): boolean {
    return this.odds[seat]!.filter((chance) => chance > 0).length > 1
  }

  private evidenceAbout(actor: Seat, given: (Odds[] | undefined)[]): (act: Act | undefined) => Evidence {
    const { board, history } = this
    const table = tableOf(this.rules, this.start!, board)
    const distances = distancesFrom(table, actor)
    const reach = reachOf(table, actor)
    const reachesSheriff = history.sheriff !== undefined && distances[history.sheriff]! <= reach
    const [likely, careless] = [this.odds[actor]!, this.manners.of(actor)]
    return (act) => {
      const within = act ? (act.within ?? Infinity) : 'reach'
      const limit = within === 'reach' ? reach : within
      const choices = [...distances.keys()].filter((seat) => distances[seat]! > 0 && distances[seat]! <= limit)
      const conduct = { actor, act, choices, reachesSheriff }
      return given.map(
        (odds, role) =>
          odds && cluesIn(conduct, { board, history, odds, likely: likely[role]!, careless: careless[role]! }),
      )
    }
  }

  private learn(actor: Seat, act: Act | undefined): void {
    // Where the role is known, only the manner is left to learn.
    if (!this.isInDoubt(actor) && this.manners.isPlain(actor, this.odds[actor]!)) return
    const evidence = this.evidenceAbout(actor, this.belief.oddsGiven(actor))(act)
    this.onEvidence?.(actor, evidence, this.manners.kindsOf(actor, this.odds[actor]!))
    this.belief.update(actor, this.manners.update(actor, this.reader.likelihoodOf(evidence, this.trust)))
    this.lastOdds = undefined
  }
}
