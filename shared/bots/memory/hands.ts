import type { Board, CardId, GameEvent, Seat } from '../../engine/public'
import { playerAt } from '../seats'

export interface HandRead {
  /** Cards that were seen going into the hand. */
  seen: CardId[]
  /** How many of the other cards were there when the player failed to dodge, or to discard a BANG!. */
  noDodge: number
  noBang: number
}

export const UNREAD: Readonly<HandRead> = { seen: [], noDodge: 0, noBang: 0 }

/** What a careful player remembers of the other hands. */
export class Hands {
  private readonly reads: HandRead[] = []

  of(seat: Seat): HandRead {
    return (this.reads[seat] ??= { ...UNREAD })
  }

  /** `board` is the one before the event. */
  note(event: GameEvent, board: Board): void {
    if (event.type === 'play' && event.from.zone === 'hand') this.lose(event.seat, 1, [event.card])
    else if (event.type === 'cards') {
      const { from, to, count, cards } = event
      if (from.zone === 'hand') this.lose(from.seat, count, cards)
      if (to.zone === 'hand' && cards) this.of(to.seat).seen = [...this.of(to.seat).seen, ...cards]
    } else if (event.type === 'pass') {
      const read = this.of(event.seat)
      const unseen = playerAt(board, event.seat).hand - read.seen.length
      if (event.question === 'shot') read.noDodge = unseen
      if (event.question === 'raid' || event.question === 'duel') read.noBang = unseen
    }
  }

  private lose(seat: Seat, count: number, cards?: CardId[]): void {
    const read = this.of(seat)
    // After a loss that was not shown, any of the seen cards may be gone.
    const left = cards ? read.seen.filter((card) => !cards.includes(card)) : []
    const unseenLost = cards ? count - (read.seen.length - left.length) : count
    read.seen = left
    read.noDodge = Math.max(0, read.noDodge - unseenLost)
    read.noBang = Math.max(0, read.noBang - unseenLost)
  }
}
