import type { Board, CardMovement, EventOf, Place } from '@shared/engine/public'
import { REVEAL_MS } from '@shared/protocol/limits'
import type { SoundName } from '../../sound/sounds'
import type { Anchor, Effect } from './effects'
import type { StageContext, Staging } from './staging'

const MOST_FLIGHTS = 8
/** The share of a beat over which its cards set off, one after another. */
const STAGGER = 0.35

const MOVEMENTS: Record<CardMovement, [ms: number, sound: SoundName, leastMs?: number]> = {
  deal: [240, 'card'],
  draw: [500, 'card'],
  show: [1000, 'card', 700],
  reward: [800, 'lucky', 500],
  offer: [700, 'shuffle'],
  pick: [500, 'card'],
  return: [450, 'card'],
  checked: [250, 'card'],
  steal: [800, 'duck'],
  destroy: [900, 'duck'],
  pay: [550, 'card'],
  limit: [500, 'card'],
  replace: [400, 'card'],
  spent: [300, 'card'],
  'pass-on': [900, 'fuse', 800],
  penalty: [900, 'unlucky'],
  lost: [700, 'card'],
  inherit: [800, 'duck'],
  give: [800, 'card'],
  forfeit: [600, 'card'],
  reveal: [REVEAL_MS, 'reveal', 3400],
  buy: [900, 'gear'],
}

export function stageMovement(event: EventOf<'cards'>, { before, after, next }: StageContext): Staging {
  const { why, from, to, count, cards = [] } = event
  // A check brings its own card in, face down: laying it out first would spoil the suspense.
  if (to.zone === 'offer' && next?.type === 'check') return { ms: 0 }
  const [ms, sound, leastMs] = MOVEMENTS[why] ?? MOVEMENTS.draw
  // The new rule is shown large, in place of a flight.
  if (why === 'reveal') return { ms, leastMs, sound, stopsClock: true }
  const flights = Math.min(count, MOST_FLIGHTS)

  const effects = Array.from({ length: flights }, (_, index): Effect => {
    const card = cards[index]
    const anchor = (place: Place, laidOut: Board['offer'], unseenAt: number): Anchor => {
      if (place.zone !== 'offer' || why === 'checked') return place
      const at = card ? laidOut.cards.indexOf(card) : -1
      return { ...place, slot: { index: at < 0 ? unseenAt : at, of: laidOut.count } }
    }
    const start = (index / flights) * STAGGER
    return {
      kind: 'flight',
      card,
      from: anchor(from, before.laidOut, before.board.offer.count - 1 - index),
      to: anchor(to, after.laidOut, before.board.offer.count + index),
      start,
      end: start + 1 - ((flights - 1) / flights) * STAGGER,
    }
  })
  return { ms, leastMs, settles: 1, sound, effects }
}
