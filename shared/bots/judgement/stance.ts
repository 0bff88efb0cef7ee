import type { GameView, OwnView, Seat } from '../../engine/public'
import { modeFacts } from '../../sets/facts'
import type { Memory } from '../memory/memory'
import { expected, type ByRole } from '../memory/role-belief'
import { canShoot, othersOf, playerAt, sheriffOf } from '../seats'
import { UNTUNED, type Weights } from '../weights'

// Whom a player wants harmed, and whom dead.

const WIN = 30
const REWARD = 3
/** These two are not tuned: a bot that throws a game away is bad company, even where the gamble would pay. */
const THROWN_GAME = -5000
const OWN_DEPUTY = -120
/** After this many turns with no elimination, a bot begins to act on weaker suspicions. */
const PATIENCE = 40

export interface Stance {
  /** What it is worth that each seat loses a card's worth. It is below zero for a friend, and -1 for oneself. */
  hostility: number[]
  /** What it is worth to eliminate each seat. */
  bounty: number[]
}

export interface Standpoint {
  view: GameView
  me: OwnView
  memory: Memory
  weights: Weights
  /** Whether to act as a Deputy would, for now. */
  undercover: boolean
}

/** From -1, when the Outlaws have all the strength, to 1, when the law has. */
function lawsLead({ view, me }: Standpoint, odds: ByRole[]): number {
  let [law, outlaws] = [0, 0]
  for (const seat of othersOf(view, me.seat)) {
    const { life, hand, inPlay } = playerAt(view, seat)
    const { sheriff = 0, deputy = 0, outlaw = 0 } = odds[seat] ?? {}
    const strength = 1 + life + 0.4 * (hand + inPlay.length)
    // The Sheriff's last life points are not the law's to spend.
    law += deputy * strength + sheriff * (strength - 2)
    outlaws += outlaw * strength
  }
  return (law - outlaws) / (law + outlaws || 1)
}

function enmityOf(standpoint: Standpoint, odds: ByRole[], sheriffSeat: Seat): ByRole {
  const { view, me, memory, weights } = standpoint
  const { sheriff, deputy, outlaw, renegade, lastFoe } = weights
  if (me.role === 'outlaw') return { sheriff, deputy, outlaw, renegade }
  if (me.role !== 'renegade') return { sheriff, deputy, outlaw, renegade: memory.outlawsLeft > 0 ? renegade : lastFoe }
  const spareLife = playerAt(view, sheriffSeat).life - 3
  const health = weights.sheriffLife * spareLife
  if (memory.outlawsLeft <= 0) return { sheriff: sheriff + health, deputy: lastFoe, outlaw, renegade: lastFoe }
  const lean = weights.balance * lawsLead(standpoint, odds) + weights.bodyguard * Math.min(0, spareLife)
  return { sheriff: sheriff + health + lean / 2, deputy: deputy + lean, outlaw: outlaw - lean, renegade }
}

function bountiesOf({ me, weights: { kill } }: Standpoint, enmity: ByRole, impatience: number): ByRole {
  return {
    sheriff: me.role === 'outlaw' ? WIN : THROWN_GAME,
    deputy: me.role === 'sheriff' ? OWN_DEPUTY / (1 + impatience) : kill * enmity.deputy,
    outlaw: kill * enmity.outlaw + REWARD,
    renegade: kill * enmity.renegade,
  }
}

/** With one rival left, or with open roles, there is nothing to guess. */
function openStance({ view, me }: Standpoint, others: Seat[]): Stance {
  const isPrey = (seat: Seat) =>
    others.length === 1 || playerAt(view, seat).role === modeFacts(view.mode)?.targets?.[me.role]
  return {
    // Wounding one's own hunter only helps the third player, who wins by finishing him.
    hostility: view.players.map((_, seat) => (seat === me.seat ? -1 : isPrey(seat) ? 1.5 : 0.2)),
    bounty: view.players.map((_, seat) => (isPrey(seat) ? WIN : REWARD)),
  }
}

export function stanceOf(standpoint: Standpoint): Stance {
  const { view, me, memory, weights, undercover } = standpoint
  const others = othersOf(view, me.seat)
  const sheriff = sheriffOf(view)
  if (sheriff === undefined || others.length === 1) return openStance(standpoint, others)

  const odds = memory.odds(me.seat, me.role)
  const enmity = enmityOf(standpoint, odds, sheriff)
  const impatience = Math.max(0, memory.turnsSinceElimination / PATIENCE - 1)
  const bounties = bountiesOf(standpoint, enmity, impatience)
  const pose = undercover ? memory.odds(me.seat, 'deputy') : undefined
  const ward = me.role === 'deputy' ? sheriff : me.seat
  const stance: Stance = { hostility: odds.map(() => -1), bounty: odds.map((each) => expected(each, bounties)) }

  odds.forEach((chances, seat) => {
    if (!others.includes(seat)) return
    let hostility = expected(chances, enmity)
    // A bluff holds back what a Deputy would not do. It never turns on a friend.
    if (pose?.[seat]) hostility = Math.min(hostility, Math.max(0, expected(pose[seat], UNTUNED.weights.deputy)))
    if (hostility > 0 && seat !== ward && canShoot(view, seat, ward)) hostility *= 1 + weights.threat
    if (seat !== sheriff) hostility += impatience * (1 - chances[me.role === 'outlaw' ? 'outlaw' : 'deputy'])
    stance.hostility[seat] = hostility
  })
  return stance
}
