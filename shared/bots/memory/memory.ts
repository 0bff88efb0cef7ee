import { boardAfter, EMPTY_BOARD, type EventOf, type GameEvent, type Role, type Seat } from '../../engine/public'
import { MODES, type ModeFacts } from '../../sets/facts'
import { characterLore, isTrap, loreOf, type CardLore } from '../lore'
import { canShoot, playerAt, sheriffOf } from '../seats'
import { DISCARDED_RATHER_THAN_SHOOT, ENDANGERED_SHERIFF, likelihoodOf, SPARED_SHERIFF } from './evidence'
import type { AimedAct } from './evidence'
import { Hands } from './hands'
import { RoleBelief, type ByRole } from './role-belief'

/** Taking a card in place of a draw is greed as much as enmity. */
const GREED = 0.25
const TAKING = 0.7
const HELP = -0.7

export interface Deed {
  actor: Seat
  target: Seat
  isShot: boolean
}

const newTurn = () => ({ bangs: 0, lost: false, discardedBang: false, shotSheriff: false })

function rolesDealt({ mode, seats }: EventOf<'start'>): Role[] {
  const modes: Record<string, ModeFacts | undefined> = MODES
  const { roles } = modes[mode] ?? MODES.classic
  return roles[seats] ?? Object.values(roles).flat()
}

/** All that a bot carries from one decision to the next. It is built from one seat's events and nothing else. */
export class Memory {
  readonly hands = new Hands()
  /** Every aimed hostile act, in order. */
  readonly deeds: Deed[] = []
  turn = newTurn()
  turns = 0
  turnsSinceElimination = 0
  outlawsLeft = 0
  private board = EMPTY_BOARD
  private belief = new RoleBelief([], 0)
  private lastOdds?: { key: string; odds: ByRole[] }

  /** `trust` is how much an act counts as evidence: 1 is all that it is worth. */
  constructor(private readonly trust = 1) {}

  /** Each seat's chance of each role, for a player who knows that `seat` holds `role`. */
  odds(seat?: Seat, role?: Role): ByRole[] {
    const key = `${seat}${role}`
    if (this.lastOdds?.key !== key) this.lastOdds = { key, odds: this.belief.odds(seat, role) }
    return this.lastOdds.odds
  }

  note(event: GameEvent): void {
    this.hands.note(event, this.board)
    this.interpret(event)
    this.board = boardAfter(this.board, event)
  }

  private interpret(event: GameEvent): void {
    switch (event.type) {
      case 'start': {
        const dealt = rolesDealt(event)
        this.belief = new RoleBelief(dealt, event.seats)
        this.outlawsLeft = dealt.filter((role) => role === 'outlaw').length
        return
      }
      case 'role':
        return event.open && event.role && this.reveal(event.seat, event.role)
      case 'eliminated':
        this.turnsSinceElimination = 0
        if (event.role === 'outlaw') this.outlawsLeft--
        return this.reveal(event.seat, event.role)
      case 'turn':
        return this.endTurn()
      case 'skipped':
        this.turn.lost = true
        return
      case 'cards':
        if (event.why === 'limit' && event.cards?.some((card) => loreOf(card).isBang)) this.turn.discardedBang = true
        return
      case 'play':
        return event.answer ? undefined : this.seePlay(event)
      case 'ability':
        return this.seeAbility(event)
    }
  }

  private seePlay({ seat: actor, card, as, target, take, to }: EventOf<'play'>): void {
    const lore = loreOf(as ?? card)
    if (lore.isBang) this.turn.bangs++
    if (target !== undefined)
      return this.seeAim(actor, target, lore, take && take !== 'hand' ? loreOf(take) : undefined)
    const sheriff = sheriffOf(this.board)
    const hitsEveryone = lore.everyone && lore.does !== 'heal' && to.zone === 'discard'
    if (hitsEveryone && sheriff !== undefined && playerAt(this.board, sheriff).life <= 2) {
      this.learn(actor, ENDANGERED_SHERIFF)
    }
  }

  private seeAbility({ seat: actor, character, target }: EventOf<'ability'>): void {
    if (target === undefined) return
    const { use } = characterLore(character)
    const { dead, inPlay } = playerAt(this.board, target)
    if (use) this.seeAim(actor, target, use)
    else if (!dead && !inPlay.map(loreOf).some(isTrap)) this.weigh({ actor, target, harm: GREED })
  }

  private seeAim(actor: Seat, target: Seat, { does, range }: CardLore, taken?: CardLore): void {
    const isHelp = does === 'heal' || (taken !== undefined && isTrap(taken))
    const harm = isHelp ? HELP : does === 'steal' || does === 'destroy' ? TAKING : 1
    this.weigh({ actor, target, harm, range, sparesSheriff: does === 'jail' })
    if (isHelp || actor === target) return
    this.deeds.push({ actor, target, isShot: does === 'shot' })
    if (does === 'shot' && target === sheriffOf(this.board)) this.turn.shotSheriff = true
  }

  /** What a player did not do counts too. */
  private endTurn(): void {
    const { turn: seat } = this.board
    const sheriff = sheriffOf(this.board)
    const { bangs, lost, discardedBang, shotSheriff } = this.turn
    this.turn = newTurn()
    this.turns++
    this.turnsSinceElimination++
    if (seat === undefined || sheriff === undefined || !this.isHidden(seat) || lost || shotSheriff || bangs > 0) return
    if (canShoot(this.board, seat, sheriff))
      this.learn(seat, discardedBang ? DISCARDED_RATHER_THAN_SHOOT : SPARED_SHERIFF)
  }

  private isHidden(seat: Seat): boolean {
    return playerAt(this.board, seat).role === undefined
  }

  private weigh(act: AimedAct): void {
    if (act.actor === act.target || !this.isHidden(act.actor)) return
    this.learn(act.actor, likelihoodOf(act, this.board, this.belief, this.outlawsLeft > 0))
  }

  private learn(seat: Seat, { deputy, outlaw, renegade }: ByRole): void {
    const { trust } = this
    this.belief.update(seat, {
      sheriff: 1,
      deputy: deputy ** trust,
      outlaw: outlaw ** trust,
      renegade: renegade ** trust,
    })
    this.lastOdds = undefined
  }

  private reveal(seat: Seat, role: Role): void {
    this.belief.reveal(seat, role)
    this.lastOdds = undefined
  }
}
