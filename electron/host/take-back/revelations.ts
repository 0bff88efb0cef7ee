import type { EventRecord, GameState } from '@shared/engine'
import { playerOf, type CardId, type GameEvent, type GameView, type Seat } from '@shared/engine/public'

// The answers here follow from where cards came from and went to, which everyone sees, and never from which cards they
// were. So whether a move can be taken back tells nobody a secret.

/** What one change of the game did. */
export interface Change {
  before: GameState
  after: GameState
  records: readonly EventRecord[]
}

function cardsInSight({ me, players, offer, discard, zones = {} }: GameView): Set<CardId | undefined> {
  return new Set([
    ...(me?.hand ?? []),
    ...players.flatMap(({ inPlay, openHand = [] }) => [...inPlay, ...openHand]),
    ...Object.values(zones).flatMap(({ cards }) => cards),
    ...offer.cards,
    discard.top,
  ])
}

function cardsShown(event: GameEvent): (CardId | undefined)[] {
  if (event.type === 'cards') return [...(event.cards ?? []), event.uncovers]
  if (event.type === 'play' || event.type === 'check') return [event.card]
  return event.type === 'zone' || event.type === 'hand' ? (event.cards ?? []) : []
}

/** Whether a move brought out anything hidden, beyond the cards that its player chose to show. `view` is theirs, before it. */
export function showsSomethingHidden({ before, after, records }: Change, mover: Seat, view: GameView): boolean {
  const usedChance = JSON.stringify(before.random) !== JSON.stringify(after.random)
  // The engine replaces the pile of spare characters whenever a rule looks at it.
  if (usedChance || before.spares !== after.spares) return true
  const known = cardsInSight(view)
  const isAnother = (seat: Seat) => playerOf(before, seat) !== playerOf(before, mover)
  return records.some(
    ({ open, secret }) =>
      secret?.to.some(isAnother) ||
      // A rule has made another player show that they lack a card.
      (open.type === 'pass' && isAnother(open.seat)) ||
      cardsShown(secret?.event ?? open).some((card) => card !== undefined && !known.has(card)),
  )
}

export const showsRole = ({ records }: Change): boolean =>
  records.some(({ open: { type } }) => type === 'role' || type === 'eliminated' || type === 'over')
