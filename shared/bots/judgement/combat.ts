import type { Seat } from '../../engine/public'
import { bangsWith, dodgesWith, loreOf, traitsOf, type CardLore, type CharacterLore } from '../lore'
import { countOf } from '../seats'
import type { Outlook } from './outlook'

// What attacks and healing are worth, in cards.

const HEART = 1 / 4
const LOW_SPADE = 1 / 8
const BEER_SHARE = 0.12
/** Nothing is certain: a player may keep back the answer that they are known to hold. */
const LEAST_CHANCE = 0.02
export const OWN_DEATH = 40

/** What one's own `life`-th life point is worth. */
function ownLifeWorth({ weights, traits }: Outlook, life: number): number {
  return weights.ownLife + weights.ownFear / Math.max(1, life) - (traits.drawsPerWound ? 1 : 0)
}

/** What losing a life point now would cost. */
export function ownWound(outlook: Outlook): number {
  const { self, me, traits, beerWorks } = outlook
  const survives = self.life > 1 || (beerWorks && me.hand.some((card) => loreOf(card).isBeer))
  return survives ? ownLifeWorth(outlook, self.life) - (traits.drawsWhenHurt ? 1 : 0) : OWN_DEATH
}

/** What it costs to spend a life point by choice. At full life it makes room for a Beer that would lie idle. */
export function chosenWound(outlook: Outlook): number {
  const { self, me, beerWorks } = outlook
  const hasIdleBeer = beerWorks && self.life === self.maxLife && me.hand.some((card) => loreOf(card).isBeer)
  return ownWound(outlook) * (hasIdleBeer ? 0.5 : 1)
}

const lifeWorth = ({ weights }: Outlook, life: number): number => weights.life + weights.focus / Math.max(1, life)

function chanceOfRescue(outlook: Outlook, seat: Seat): number {
  const player = outlook.player(seat)
  const { seen } = outlook.read(seat)
  const hasBeer = outlook.beerWorks && seen.some((card) => loreOf(card).isBeer)
  if (hasBeer || (traitsOf(player).use?.does === 'heal' && player.hand >= 2)) return 1 - LEAST_CHANCE
  return outlook.beerWorks ? 1 - (1 - BEER_SHARE) ** (player.hand - seen.length) : 0
}

/** What it is worth to take a life point from another player. */
export function woundValue(outlook: Outlook, seat: Seat): number {
  const player = outlook.player(seat)
  const { drawsWhenHurt, stealsWhenHurt, drawsPerWound } = traitsOf(player)
  const hostility = outlook.hostility(seat)
  const wound = hostility * lifeWorth(outlook, player.life)
  if (player.life <= 1) {
    return wound + (1 - chanceOfRescue(outlook, seat)) * (outlook.bounty(seat) + (outlook.traits.scavenges ?? 0))
  }
  if (stealsWhenHurt && outlook.me.hand.length > 1) return wound - (1 + hostility) / 2
  return drawsWhenHurt || drawsPerWound ? wound - hostility / 2 : wound
}

/** The chance of fewer than `needed` successes in `tries`. */
function chanceOfFewer(needed: number, tries: number, chance: number): number {
  if (chance >= 1) return tries < needed ? 1 : 0
  let total = 0
  let exactly = (1 - chance) ** tries
  for (let count = 0; count < needed && count <= tries; count++) {
    total += exactly
    exactly *= ((tries - count) / (count + 1)) * (chance / (1 - chance))
  }
  return total
}

/** A hand's answers of one sort: those seen, and the chance for each card that may be one. */
function answersIn(outlook: Outlook, seat: Seat, sort: 'dodge' | 'bang') {
  const player = outlook.player(seat)
  const traits = traitsOf(player)
  const { seen, noDodge, noBang } = outlook.read(seat)
  const { missedShare, bangShare } = outlook.weights
  const [fits, share, ruledOut] = sort === 'dodge' ? [dodgesWith, missedShare, noDodge] : [bangsWith, bangShare, noBang]
  const chance = traits.swapsBangAndMissed ? missedShare + bangShare : share
  return {
    sure: seen.filter((card) => !loreOf(card).isGreen && fits(loreOf(card), traits)).length,
    unseen: Math.max(0, player.hand - seen.length - ruledOut),
    chance: sort === 'dodge' && traits.anyCardDodges ? 1 : Math.min(0.9, chance),
  }
}

function drainValue(outlook: Outlook, seat: Seat): number {
  const player = outlook.player(seat)
  const { drawsWhenAnswering, refillsHand } = traitsOf(player)
  const isReplaced = drawsWhenAnswering || (refillsHand && player.hand === 1)
  return outlook.hostility(seat) * outlook.weights.drain * (isReplaced ? 0.3 : 1)
}

export const barrelChance = ({ checksTwice }: CharacterLore): number => (checksTwice ? 1 - (1 - HEART) ** 2 : HEART)

export function shotValue(outlook: Outlook, seat: Seat, isBang = false): number {
  const player = outlook.player(seat)
  const gearWorks = !outlook.traits.ignoresGear
  const needed = isBang ? (outlook.traits.missesNeeded ?? 1) : 1
  const { sure, unseen, chance } = answersIn(outlook, seat, 'dodge')
  const short = needed - sure - countOf(player, 'dodge', gearWorks)
  const noHeart = chanceOfFewer(1, countOf(player, 'barrel', gearWorks), barrelChance(traitsOf(player)))
  const hit = noHeart * chanceOfFewer(short, unseen, chance) + (1 - noHeart) * chanceOfFewer(short - 1, unseen, chance)
  const cardsSpent = (1 - hit) * needed - (1 - noHeart)
  return Math.max(LEAST_CHANCE, hit) * woundValue(outlook, seat) + cardsSpent * drainValue(outlook, seat)
}

export function raidValue(outlook: Outlook, seat: Seat): number {
  const { sure, unseen, chance } = answersIn(outlook, seat, 'bang')
  const hit = Math.max(LEAST_CHANCE, chanceOfFewer(1 - sure, unseen, chance))
  return hit * woundValue(outlook, seat) + (1 - hit) * drainValue(outlook, seat)
}

export function duelValue(outlook: Outlook, seat: Seat): number {
  const { bangsInHand, weights } = outlook
  const { sure, unseen, chance } = answersIn(outlook, seat, 'bang')
  const win = chanceOfFewer(bangsInHand + 1 - sure, unseen, chance)
  // A Sheriff who may lose his last life in his own Duel would make a Deputy choose between them.
  if (outlook.self.life === 1 && outlook.me.role === 'sheriff' && outlook.player(seat).hand > bangsInHand) {
    return -OWN_DEATH
  }
  const rounds = Math.min(bangsInHand, sure + unseen * chance)
  const exchange = rounds * (drainValue(outlook, seat) - weights.bang * weights.thrift)
  const loss = drainValue(outlook, seat) - ownWound(outlook)
  return Math.max(LEAST_CHANCE, win) * woundValue(outlook, seat) + (1 - win) * loss + exchange
}

export const amountHealed = ({ traits }: Outlook, { amount = 1, isBeer }: CardLore): number =>
  (isBeer && traits.beerHeals) || amount

export function healValue(outlook: Outlook, seat: Seat, lore: CardLore): number {
  if (lore.isBeer && !outlook.beerWorks) return 0
  const { life, maxLife } = outlook.player(seat)
  const healed = Math.min(maxLife, life + amountHealed(outlook, lore))
  let value = 0
  for (let point = life + 1; point <= healed; point++) {
    value +=
      seat === outlook.me.seat ? ownLifeWorth(outlook, point) : -outlook.hostility(seat) * lifeWorth(outlook, point - 1)
  }
  return value
}

function blastValue(outlook: Outlook, seat: Seat): number {
  const { life } = outlook.player(seat)
  const isFatal = life <= 3
  if (seat === outlook.me.seat) return -3 * ownLifeWorth(outlook, life - 1) - (isFatal ? OWN_DEATH / 4 : 0)
  const death = isFatal ? Math.max(-OWN_DEATH / 2, Math.min(OWN_DEATH / 2, outlook.bounty(seat))) : 0
  return Math.min(3, life) * outlook.hostility(seat) * lifeWorth(outlook, life - 1) + death
}

/** What it is worth that a Dynamite starts its round at `holder`. */
export function dynamiteValue(outlook: Outlook, holder: Seat): number {
  const ring = [outlook.me.seat, ...outlook.others]
  const first = ring.indexOf(holder)
  let [value, unexploded] = [0, 1]
  for (const seat of [...ring.slice(first), ...ring.slice(0, first)]) {
    const chance = traitsOf(outlook.player(seat)).checksTwice ? LOW_SPADE ** 2 : LOW_SPADE
    value += unexploded * chance * blastValue(outlook, seat)
    unexploded *= 1 - chance
  }
  return value
}
