import { sensibleMove } from '@shared/bots'
import { legalMoves, type Move, type Seat } from '@shared/engine/public'
import { BotDriver } from './bot-driver'
import { Hurry } from './hurry'
import type { Match } from './match'
import { WAIT_SHARES, type Pace } from './pace'
import type { Listener, Room } from './room'
import { botLevelOf, everyone } from './state'
import { Timers } from './timers'

/** Makes the moves that no screen sends: those of bots, and those of people whose time has run out. */
export class Autoplay implements Listener {
  readonly hurry: Hurry
  private game?: { match: Match; bots: BotDriver; timers: Timers }

  constructor(
    private readonly room: Room,
    private readonly pace: Pace,
  ) {
    this.hurry = new Hurry(room)
  }

  get timers(): Timers | undefined {
    return this.game?.timers
  }

  update(): void {
    const { room } = this
    if (room.match !== this.game?.match) this.follow(room.match)
    if (!this.game) return
    const { match, bots, timers } = this.game
    const isHurried = this.hurry.goesOn() || this.pace === 'instant'
    if (room.isHalted) bots.stop()
    else bots.run(isHurried ? 0 : WAIT_SHARES[room.state.settings.pace])
    // A timer saves those who are here from waiting. With only a TV or the host's window open, nobody is waiting.
    const isAnyoneHere = everyone(room.state).some(room.presence.now())
    timers.update(room.state.settings, isAnyoneHere ? this.askedPeople(match) : [], !room.isHalted)
  }

  stop(): void {
    this.game?.bots.stop()
    this.game?.timers.stop()
  }

  private follow(match: Match | undefined): void {
    this.stop()
    this.game = match && {
      match,
      bots: new BotDriver(match, this.levelAt, (seat, pick) => this.commit(this.moveFor(match, seat, pick))),
      timers: new Timers(match, () => this.timeIsUp(match)),
    }
  }

  private readonly levelAt = (seat: Seat) => botLevelOf(this.room.state.seats[seat])

  private askedPeople(match: Match): Seat[] {
    return match.view().waiting.filter((seat) => !this.levelAt(seat))
  }

  private timeIsUp(match: Match): void {
    const moves = this.askedPeople(match).map((seat) => this.moveFor(match, seat, () => sensibleMove(match.view(seat))))
    this.commit(moves.includes(true))
  }

  private commit(hasMoved: boolean): void {
    if (hasMoved) this.room.change(() => undefined)
    else this.room.notify('move-failed')
  }

  /** Falls back on the sensible move and then on any other, so that a fault in a bot or a card stalls nothing. */
  private moveFor(match: Match, seat: Seat, choose: () => Move): boolean {
    const view = match.view(seat)
    const prompt = view.me?.prompt
    if (!prompt) return false
    const attempt = (candidate: () => Move) => {
      try {
        const move = candidate()
        const refusal = this.levelAt(seat)
          ? match.move(seat, prompt.id, move)
          : match.moveByTimer(seat, prompt.id, move)
        if (refusal) this.room.log(`A move made for seat ${seat} was refused: ${refusal}`)
        return !refusal
      } catch (error) {
        this.room.log(`A move made for seat ${seat} failed`, error)
        return false
      }
    }
    if (attempt(choose)) return true
    this.game?.bots.forget(seat)
    return attempt(() => sensibleMove(view)) || legalMoves(prompt).some((move) => attempt(() => move))
  }
}
