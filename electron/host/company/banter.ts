import { regularNamed, Talk, type Remark } from '@shared/company'
import type { Seat } from '@shared/engine/public'
import type { Match } from '../room/match'
import type { Listener, Room } from '../room/room'

/** Lets the bots talk. They are told the table's own events, so a line cannot depend on a secret. */
export class Banter implements Listener {
  private game?: { match: Match; talk: Talk }

  constructor(private readonly room: Room) {}

  get latest(): Remark | undefined {
    return this.room.state.settings.banter ? this.game?.talk.latest : undefined
  }

  update(): void {
    const { match } = this.room
    if (!match) return void (this.game = undefined)
    const events = match.events(undefined)
    // When moves are taken back, the talk starts again and comes out the same up to there.
    if (this.game?.match !== match || this.game.talk.heard > events.length) {
      this.game = { match, talk: new Talk(match.startedAt, this.temperamentAt) }
    }
    const { talk } = this.game
    for (const event of events.slice(talk.heard)) talk.hear(event)
  }

  /** A bot that plays on for a person puts no words in their mouth. */
  private readonly temperamentAt = (seat: Seat) => {
    const person = this.room.state.seats[seat]
    return person?.bot && !person.left ? regularNamed(person.name)?.temperament : undefined
  }
}
