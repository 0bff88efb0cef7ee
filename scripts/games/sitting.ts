import type { Bot } from '@shared/bots'
import { eventsFor, knowledgeOf, viewFor, type EventRecord, type Game, type Move, type Seat } from '@shared/engine'

/** A game and its bots, with no server. Each bot gets its own seat's view, events and knowledge. */
export class Sitting {
  /** By seat. */
  private readonly untold: EventRecord[][]

  constructor(
    readonly game: Game,
    readonly bots: Bot[],
  ) {
    this.untold = bots.map(() => [])
  }

  /** What has happened since this was last called. A bot is told when it is next asked. */
  takeEvents(): EventRecord[] {
    const records = this.game.takeEvents()
    for (const untold of this.untold) untold.push(...records)
    return records
  }

  /** Who moves next, and how. */
  next(): { seat: Seat; move: Move } {
    const { waiting, question } = this.game
    let seat = waiting[0] as Seat
    let move = this.decide(seat)
    // A window is open to all of them, until one acts.
    for (let next = 1; question?.timed && move.verb === 'pass' && next < waiting.length; next++) {
      seat = waiting[next] as Seat
      move = this.decide(seat)
    }
    return { seat, move }
  }

  /** A seat's bot, which has been told all that has happened. */
  briefed(seat: Seat): Bot {
    const bot = this.bots[seat] as Bot
    bot.observe(eventsFor(this.untold[seat]!.splice(0), seat))
    return bot
  }

  private decide(seat: Seat): Move {
    return this.briefed(seat).decide(viewFor(this.game, seat), () => knowledgeOf(this.game, seat))
  }
}
