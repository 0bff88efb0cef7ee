import type { GameEvent, Seat } from '../../engine/public'

/** How often each player aimed a card at each other, while all were alive. With three, it shows who only ever hunts their quarry. */
export class Feuds {
  private readonly counts: number[][] = []
  private isOver = false

  note(event: GameEvent): void {
    this.isOver ||= event.type === 'eliminated'
    if (this.isOver || event.type !== 'play' || event.target === undefined) return
    const counts = (this.counts[event.seat] ??= [])
    counts[event.target] = this.of(event.seat, event.target) + 1
  }

  of(actor: Seat, target: Seat): number {
    return this.counts[actor]?.[target] ?? 0
  }
}
