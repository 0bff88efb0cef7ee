import { peopleInPlay } from '@shared/company'
import { playerOf, type Seat } from '@shared/engine/public'
import type { RefusalCode } from '@shared/protocol'
import type { Handlers } from './inbox'
import type { Room } from './room'
import { botLevelOf } from './state'

/** Lets the bots move without waiting, while that takes nothing from another player. */
export class Hurry {
  private asked?: { game: string; people: string }

  constructor(private readonly room: Room) {}

  readonly messages: Handlers<'hurry' | 'finish'> = {
    hurry: ({ game }, sender) => {
      const seat = this.room.seatOf(sender)
      const view = this.room.match?.view()
      return seat === undefined ? 'not-seated' : this.begin(game, [view ? playerOf(view, seat) : seat])
    },
    finish: ({ game }) => this.begin(game, []),
  }

  /** It is over once a person must decide, falls or comes back, and with a pause. */
  goesOn(): boolean {
    if (this.asked && !this.holds(this.asked)) this.asked = undefined
    return this.asked !== undefined
  }

  private begin(game: string, people: Seat[]): RefusalCode | undefined {
    const asked = { game, people: people.join() }
    if (this.room.isPaused) return 'paused'
    if (!this.holds(asked)) return 'not-now'
    this.asked = asked
  }

  private holds({ game, people }: { game: string; people: string }): boolean {
    const { match, state, isStopped } = this.room
    if (match?.id !== game || match.isOver || isStopped) return false
    const view = match.view()
    const needsNobody = view.question?.timed === true || view.waiting.every((seat) => botLevelOf(state.seats[seat]))
    return needsNobody && peopleInPlay(view, state.seats).join() === people
  }
}
