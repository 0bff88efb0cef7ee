import type { RuleBook } from '../../engine/knowledge-kit'
import {
  kindOf,
  moveFor,
  type Action,
  type CardId,
  type Move,
  type Purpose,
  type Seat,
  type Target,
} from '../../engine/public'
import { paymentFrom } from '../sensible'

/** A move that is worth a try. */
export interface Candidate {
  move: Move
  action: Action
  purpose: Purpose | undefined
}

/** What narrows the ways to complete an action. */
export interface Taste {
  rules: RuleBook
  /** The hand, from its worst card to its best. */
  cheapest: CardId[]
  /** How much the player wants a seat harmed. */
  hostility(seat: Seat): number
}

export function purposeOf(rules: RuleBook, { purpose, as, card }: Action): Purpose | undefined {
  if (purpose) return purpose
  return as !== undefined ? rules.kind(as).purpose : card !== undefined ? rules.card(card).purpose : undefined
}

/** The least, the most, and what lies halfway. */
const sizesBetween = (least: number, most: number) => [...new Set([least, Math.ceil((least + most) / 2), most])]

function paymentsFor({ pay }: Action, { cheapest }: Taste, target?: Target): (CardId[] | undefined)[] {
  if (!pay) return [undefined]
  const cards = [...pay.from].sort((a, b) => cheapest.indexOf(a) - cheapest.indexOf(b))
  return sizesBetween(pay.count, pay.most ?? pay.count).map((count) => paymentFrom(cards, count, target))
}

function furtherSeats({ also }: Target, { hostility }: Taste): (Seat[] | undefined)[] {
  if (!also) return [undefined]
  const seats = [...also.from].sort((a, b) => hostility(b) - hostility(a))
  return sizesBetween(also.least, Math.min(also.most, seats.length)).map((count) => seats.slice(0, count))
}

function movesOf(action: Action, taste: Taste): Move[] {
  if (!action.targets) return paymentsFor(action, taste).map((pay) => moveFor(action, undefined, undefined, pay))
  const moves: Move[] = []
  for (const target of action.targets) {
    if (target.blocked) continue
    for (const pay of paymentsFor(action, taste, target)) {
      for (const also of furtherSeats(target, taste)) {
        for (const take of target.take ?? [undefined]) moves.push(moveFor(action, target.seat, take, pay, also))
      }
    }
  }
  return moves
}

/** It is the same for two copies of a card, and for a move whatever pays for it. */
export const keyOf = ({ verb, card, character, source, pile, option, mode, target, take, pay, also }: Move): string =>
  `${verb} ${card && kindOf(card)} ${character ?? source ?? pile} ${option} ${mode} ${target} ${take} ${pay?.length} ${also?.length}`

/** The legal moves that differ in more than a card's face, each paid for with the worst cards. */
export function candidatesOf(actions: readonly Action[], taste: Taste): Candidate[] {
  const found = new Map<string, Candidate>()
  for (const action of actions) {
    if (action.blocked) continue
    const purpose = purposeOf(taste.rules, action)
    for (const move of movesOf(action, taste)) {
      const key = keyOf(move)
      if (!found.has(key)) found.set(key, { move, action, purpose })
    }
  }
  return [...found.values()]
}
