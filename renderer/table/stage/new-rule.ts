import { boardAfter, kindOf, type CardId, type GameEvent, type Seat } from '@shared/engine/public'
import { SETS } from '@shared/sets/facts'
import type { Show } from '../staging/director'

/** A card that comes into force for everyone, and what stands around it. */
export interface NewRule {
  card: CardId
  zone: string
  old?: CardId
  next?: CardId
  left: number
  /** The round that begins with it, if one does. */
  round?: number
  /** Those to whom it does something at once. */
  touched: Seat[]
}

const seatTouchedBy = (card: CardId) => (event: GameEvent) =>
  'seat' in event && (event.type === 'hand' || ('source' in event && event.source === kindOf(card))) ? [event.seat] : []

const changesEachRound = (zone: string) =>
  Object.values(SETS).some(({ zones }) => zones?.some(({ id, eachRound }) => id === zone && eachRound))

/** The rule whose reveal is on stage. Its deck's new top is told only by the events that follow it. */
export function newRuleOf({ beat, scene }: Show): NewRule | undefined {
  const { event, ahead = [] } = beat ?? {}
  if (event?.type !== 'cards' || event.why !== 'reveal' || event.to.zone !== 'table') return undefined
  const card = event.cards?.at(-1)
  if (!card) return undefined
  const end = ahead.findIndex(({ type }) => type !== 'zone')
  const { zones } = (end < 0 ? ahead : ahead.slice(0, end)).reduce(boardAfter, scene.board)
  const deck = event.from.zone === 'table' ? zones?.[event.from.id] : undefined
  return {
    card,
    zone: event.to.id,
    old: scene.lastInForce[event.to.id],
    next: deck?.cards.at(-1),
    left: deck?.count ?? 0,
    round: changesEachRound(event.to.id) ? (scene.reveals[event.to.id] ?? 0) + 1 : undefined,
    touched: ahead.flatMap(seatTouchedBy(card)),
  }
}
