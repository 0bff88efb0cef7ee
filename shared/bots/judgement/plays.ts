import { faceOf, moveFor, type Action, type CardId, type Seat, type Take, type Target } from '../../engine/public'
import { characterLore, loreOf, traitsOf, type CardLore, type Effect } from '../lore'
import { amountHealed, chosenWound, duelValue, dynamiteValue, healValue, raidValue, shotValue } from './combat'
import { gearGain, isGear } from './gear'
import type { Option, Why } from './option'
import type { Outlook } from './outlook'
import { takeValue, whyTake } from './takes'
import type { HandWorth } from './worth'

// Every move of the play phase, priced.

/** The order of a turn: see more cards, get in reach, strip the defences, strike, and tidy up. */
const STAGES: Record<Effect, number> = {
  draw: 0,
  store: 1,
  scope: 2,
  steal: 3,
  destroy: 3,
  gun: 4,
  raid: 5,
  duel: 6,
  shot: 7,
  heal: 8,
  barrel: 9,
  mustang: 9,
  gear: 9,
  dodge: 9,
  jail: 10,
  dynamite: 10,
}
const LAYING_STAGE = 9
/** What costs other cards comes last, when it is clear which ones are spare. */
const PAYING_STAGE = 11

const UNAIMED_WHY: Partial<Record<Effect, Why>> = {
  draw: 'more-cards',
  store: 'more-cards',
  heal: 'heal',
  gun: 'better-gun',
  dynamite: 'worth-the-risk',
}

export interface Play extends Option {
  stage: number
}

function effectOn(outlook: Outlook, lore: CardLore, seat: Seat, take?: Take): number {
  switch (lore.does) {
    case 'shot':
      return shotValue(outlook, seat, lore.isBang)
    case 'raid':
      return raidValue(outlook, seat)
    case 'duel':
      return duelValue(outlook, seat)
    case 'heal':
      return healValue(outlook, seat, lore)
    case 'steal':
    case 'destroy': {
      const { hand, inPlay } = outlook.player(seat)
      const takes = take ? [take] : hand > 0 ? ['hand', ...inPlay] : inPlay
      return takes.length > 0
        ? Math.max(...takes.map((each) => takeValue(outlook, seat, each, lore.does === 'steal')))
        : 0
    }
    default:
      return outlook.hostility(seat) * outlook.weights.jail * (1 + 0.05 * outlook.player(seat).hand)
  }
}

function unaimedValue(outlook: Outlook, lore: CardLore, card?: CardId): number {
  const { me, others, weights } = outlook
  const overOthers = (value: (seat: Seat) => number) => others.reduce((sum, seat) => sum + value(seat), 0)
  switch (lore.does) {
    case 'draw':
      return lore.amount ?? 1
    case 'store':
      return 1.4 - weights.storeGift * overOthers((seat) => outlook.hostility(seat))
    case 'dynamite':
      return dynamiteValue(outlook, me.seat)
    case 'heal':
      return (
        healValue(outlook, me.seat, lore) + (lore.everyone ? overOthers((seat) => healValue(outlook, seat, lore)) : 0)
      )
  }
  if (card && isGear(card)) return gearGain(outlook, loreOf(card))
  const suit = card && faceOf(card).suit
  return overOthers((seat) =>
    suit && traitsOf(outlook.player(seat)).immuneTo === suit ? 0 : effectOn(outlook, lore, seat),
  )
}

function whyPlay(outlook: Outlook, action: Action, { does, everyone }: CardLore, target?: Seat, take?: Take): Why {
  if (target === undefined) {
    if (everyone) return does === 'heal' ? 'heal-everyone' : 'hits-everyone'
    return action.verb === 'ability' && action.pay ? 'spare-cards' : (UNAIMED_WHY[does] ?? 'equip')
  }
  if (take) return whyTake(outlook, target, take)
  if (does === 'heal') return target === outlook.me.seat ? 'heal' : 'help'
  return 'against'
}

/** What a card must earn to be played now rather than kept. Gear and draws gain nothing by waiting. */
function costOfPlaying(outlook: Outlook, hand: HandWorth, { card, verb }: Action, lore: CardLore): number {
  const { does } = lore
  if (!card) return 0
  if (verb === 'use') return does === 'draw' ? 0 : outlook.weights.thrift * hand.of(card)
  const cost = hand.cost(card)
  const { life, maxLife } = outlook.self
  const isHalfWasted = does === 'heal' && amountHealed(outlook, lore) > Math.max(1, maxLife - life)
  if (cost < 0 || isHalfWasted) return cost
  return does === 'draw' || isGear(card) ? 0 : outlook.weights.thrift * cost
}

/** An ability that the bot has no lore for is left alone. */
export function playsOf(outlook: Outlook, hand: HandWorth, action: Action): Play[] {
  const { card, as, verb, character, targets } = action
  const lore = card ? loreOf(as ?? card) : characterLore(character).use
  if (!lore || action.blocked) return []
  if (card && verb === 'play' && loreOf(as ?? card).isGreen) {
    return [{ move: moveFor(action), value: hand.of(card), why: 'lay-early', stage: LAYING_STAGE }]
  }

  const stage = action.pay && lore.does !== 'draw' ? PAYING_STAGE : STAGES[lore.does]
  const extra =
    (lore.draws ?? 0) -
    (lore.lifePrice ? lore.lifePrice * chosenWound(outlook) : 0) -
    costOfPlaying(outlook, hand, action, lore)
  const priced = (gain: number, target?: Target, take?: Take): Play => {
    const pay = hand.payment(action, target)
    // A card paid for a draw is paid early, before it is known to be spare.
    const price = pay?.reduce((sum, each) => sum + (lore.does === 'draw' ? hand.of(each) : hand.cost(each)), 0) ?? 0
    const why =
      gain <= 0 && outlook.traits.refillsHand ? 'empty-hand' : whyPlay(outlook, action, lore, target?.seat, take)
    return { move: moveFor(action, target?.seat, take, pay), value: gain + extra - price, why, stage }
  }

  if (!targets) return [priced(unaimedValue(outlook, lore, card))]
  const plays: Play[] = []
  for (const target of targets) {
    if (target.blocked || target.warning === 'yourself') continue
    for (const take of target.take ?? [undefined]) {
      const gain = effectOn(outlook, lore, target.seat, take)
      // A friend is not shot merely to be rid of a card.
      if (gain > 0) plays.push(priced(gain, target, take))
    }
  }
  return plays
}
