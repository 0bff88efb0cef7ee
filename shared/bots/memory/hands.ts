import type { Card } from '../../engine/knowledge-kit'
import { playerOf, type Board, type CardId, type GameEvent, type PlayerView, type Seat } from '../../engine/public'

/** The sorts of card that decide how an attack goes. All others are `NO_ANSWER`. */
export const [DODGE, SHOT_BACK, RESCUE, NO_ANSWER] = [0, 1, 2, 3] as const

export function answerSortOf({ fromHand, purpose }: Card): number {
  if (fromHand.dodge) return DODGE
  if (fromHand.rescue) return RESCUE
  const isAnswer = Object.entries(fromHand).some(([moment, play]) => play && moment !== 'play')
  return isAnswer && purpose === 'attack' ? SHOT_BACK : NO_ANSWER
}

/**
 * A hand's sort goes by how its player's last turn ended, and is 0 before the first. The wounded have drunk their Beer,
 * whoever held fire may have had no shot, and a full hand is what was left after discarding.
 */
const handSortOf = ({ life, maxLife, hand }: PlayerView, hasShot: boolean): number =>
  1 + (life < maxLife ? 4 : 0) + (hasShot ? 2 : 0) + (hand >= life ? 1 : 0)
export const HAND_SORTS = 9

const SORT_ASKED_FOR: Partial<Record<string, number>> = { shot: DODGE, raid: SHOT_BACK, duel: SHOT_BACK }

export interface HandRead {
  /** Cards that were seen going into the hand. */
  seen: CardId[]
  /** For each sort of answer, how many of the other cards were there when the player failed to give one. */
  lacking: number[]
  sort: number
}

/** What a careful player remembers of the other hands. */
export class Hands {
  private readonly reads: HandRead[] = []

  of(seat: Seat): HandRead {
    return (this.reads[seat] ??= { seen: [], lacking: [0, 0, 0], sort: 0 })
  }

  /** `board` is the one before the event. */
  note(event: GameEvent, board: Board): void {
    const holderOf = (seat: Seat) => playerOf(board, seat)
    if (event.type === 'play' && event.from.zone === 'hand') this.lose(holderOf(event.from.seat), 1, [event.card])
    else if (event.type === 'cards') {
      const { from, to, count, cards } = event
      if (from.zone === 'hand') this.lose(holderOf(from.seat), count, cards)
      if (to.zone === 'hand' && cards) this.of(holderOf(to.seat)).seen.push(...cards)
    } else if (event.type === 'hand' && event.cards) this.of(event.seat).seen = event.cards.slice()
    else if (event.type === 'pass') {
      const holder = holderOf(event.seat)
      const { seen, lacking } = this.of(holder)
      const sort = SORT_ASKED_FOR[event.question]
      if (sort !== undefined) lacking[sort] = board.players[holder]!.hand - seen.length
    }
  }

  noteTurnEnd(seat: Seat, board: Board, hasShot: boolean): void {
    const holder = playerOf(board, seat)
    this.of(holder).sort = handSortOf(board.players[holder]!, hasShot)
  }

  private lose(seat: Seat, count: number, cards?: CardId[]): void {
    const read = this.of(seat)
    // After a loss that was not shown, any of the seen cards may be gone.
    const left = cards ? read.seen.filter((card) => !cards.includes(card)) : []
    const unseenLost = cards ? count - (read.seen.length - left.length) : count
    read.seen = left
    read.lacking = read.lacking.map((lacking) => Math.max(0, lacking - unseenLost))
  }
}
