import { acceptsPayment, type Action, type CardId, type Target } from '../../engine/public'
import { bangsWith, dodgesWith, loreOf, type Lore } from '../lore'
import { gunOf } from '../seats'
import { gearGain } from './gear'
import type { Outlook } from './outlook'

// What cards are worth to hold.

const JUNK = 0.1
/** One's best gain from a gun is capped, or a lethal shot in sight would make it worth more than any Beer. */
const MOST_FOR_GEAR = 3

function plainWorth(outlook: Outlook, lore: Lore): number {
  const { weights, self, traits, others } = outlook
  const { amount = 1, everyone, isBang, isBeer } = lore
  const fear = 0.75 + 0.75 / Math.max(1, self.life)
  const crowd = everyone ? 1 + others.length / 8 : 1
  switch (lore.does) {
    case 'dodge':
      return weights.missed * fear
    case 'heal':
      if (isBeer) return outlook.beerWorks ? weights.beer * fear * (traits.beerHeals ?? 1) : JUNK
      return weights.beer * amount * (self.life < self.maxLife ? 1 : 0.5) * (everyone ? 0.5 : 1)
    case 'shot':
    case 'raid':
    case 'duel':
      return isBang ? weights.bang : weights.attack * crowd
    case 'draw':
      return amount
    case 'store':
      return 1
    case 'steal':
      return weights.take * (lore.range ? 1.2 : 1.6)
    case 'destroy':
      return weights.take * crowd
    case 'jail':
      return outlook.beerWorks || outlook.me.role === 'sheriff' ? weights.jail / 2 : JUNK
    case 'dynamite':
      return JUNK
    default:
      return Math.min(MOST_FOR_GEAR, gearGain(outlook, lore))
  }
}

/** What a card is worth to a player who also holds `beside`. */
export function worthOf(outlook: Outlook, card: CardId, beside: readonly CardId[] = outlook.me.hand): number {
  const { weights, traits, self } = outlook
  const lore = loreOf(card)
  let worth = plainWorth(outlook, lore) + (lore.draws ?? 0) - (lore.price ?? 0) * 0.6
  if (dodgesWith(lore, traits)) worth = Math.max(worth, plainWorth(outlook, loreOf('missed')))
  if (bangsWith(lore, traits)) worth = Math.max(worth, weights.bang)
  const isStockpiled = lore.does === 'draw' || (lore.isBang && (traits.unlimitedBangs || gunOf(self)?.unlimitedBangs))
  if (!isStockpiled)
    for (const other of beside) if (loreOf(other).kind === lore.kind) worth *= Math.min(1, weights.repeat)
  return Math.max(JUNK, worth)
}

/** The bot's own hand, priced. */
export class HandWorth {
  private readonly worths = new Map<CardId, number>()
  /** The worth of the best card that the hand limit would take anyway. */
  private readonly surplus: number

  constructor(private readonly outlook: Outlook) {
    const { me, traits, self, view } = outlook
    // Later copies are the spare ones.
    me.hand.forEach((card, index) => this.worths.set(card, worthOf(outlook, card, me.hand.slice(0, index))))
    const limit = view.turn === me.seat ? (traits.handLimit ?? self.life) : Infinity
    this.surplus = me.hand.length > limit ? ([...this.worths.values()].sort((a, b) => b - a)[limit] ?? 0) : 0
  }

  of(card: CardId): number {
    return this.worths.get(card) ?? worthOf(this.outlook, card, [])
  }

  /** What is lost by parting with a hand card now, rather than keeping it to the end of the turn. */
  cost(card: CardId): number {
    const { traits, me } = this.outlook
    return Math.max(0, this.of(card) - this.surplus) - (traits.refillsHand ? 1.5 / me.hand.length : 0)
  }

  /** The cheapest cards that pay for an action, if it has a price. */
  payment({ pay }: Action, target?: Target): CardId[] | undefined {
    if (!pay) return undefined
    const cheapest = [...pay.from].sort((a, b) => this.of(a) - this.of(b))
    const cards = cheapest.slice(0, pay.count)
    if (!target || acceptsPayment(target, cards)) return cards
    return [...cards.slice(0, -1), ...cheapest.filter((card) => acceptsPayment(target, [card])).slice(0, 1)]
  }
}
