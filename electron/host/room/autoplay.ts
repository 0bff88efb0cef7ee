import { sensibleMove } from '@shared/bots'
import { legalMoves, type Move, type Seat } from '@shared/engine/public'
import type { RefusalCode } from '@shared/protocol'
import type { Curtains } from '../sharing/curtains'
import { leastBotWaitMs } from '../take-back/take-backs'
import { BotDriver } from './bot-driver'
import { Hurry } from './hurry'
import type { Match } from './match'
import { WAIT_SHARES, type Pace } from './pace'
import type { Listener, Room } from './room'
import { botLevelOf, everyone } from './state'
import { Timers } from './timers'
import { WINDOW_MS, Windows } from './windows'

/** Makes the moves that no screen sends: those of bots, and those of people whose time has run out. */
export class Autoplay implements Listener {
  readonly hurry: Hurry
  private game?: { match: Match; bots: BotDriver; timers: Timers; windows: Windows }
  /** What each bot will do when the open window's time is up. */
  private plans = { revision: -1, moves: new Map<Seat, Move>() }

  constructor(
    private readonly room: Room,
    private readonly curtains: Curtains,
    private readonly pace: Pace,
    private readonly windowMs = WINDOW_MS,
  ) {
    this.hurry = new Hurry(room)
  }

  get timers(): Timers | undefined {
    return this.game?.timers
  }

  get windows(): Windows | undefined {
    return this.game?.windows
  }

  update(): void {
    const { room } = this
    if (room.match !== this.game?.match) this.follow(room.match)
    if (!this.game) return
    const { match, bots, timers, windows } = this.game
    const isHurried = this.hurry.goesOn() || this.pace === 'instant'
    if (room.isHalted) bots.stop()
    else bots.run(isHurried ? 0 : WAIT_SHARES[room.state.settings.pace], leastBotWaitMs(room))
    // A timer saves those who are here from waiting. With only a TV or the host's window open, nobody is waiting.
    const isAnyoneHere = everyone(room.state).some(room.presence.now())
    const people = this.askedPeople(match)
    const isWindow = windows.follow()
    const { isPassing } = this.curtains
    timers.update(room.state.settings, isAnyoneHere && !isWindow && !isPassing ? people : [], !room.isHalted)

    // Programs need no time to react, so among them a window ends when all have passed.
    const awaited = this.pace === 'instant' ? people.filter((seat) => !windows.hasPassed(seat)) : people
    if (room.isHalted || isPassing || (windows.isRestored && people.length > 0 && !isAnyoneHere)) windows.run('held')
    else windows.run(isHurried && awaited.length === 0 ? 'at-once' : 'running')
    // The bots think while the clock runs, after the screens have been told, so that their thinking delays nothing.
    if (isWindow) setImmediate(() => this.planFor(match))
  }

  stop(): void {
    this.game?.bots.stop()
    this.game?.timers.stop()
    this.game?.windows.stop()
  }

  private follow(match: Match | undefined): void {
    this.stop()
    this.game = match && {
      match,
      bots: new BotDriver(match, this.levelAt, (seat, pick) => this.commit(this.moveFor(match, seat, pick))),
      timers: new Timers(match, () => this.timeIsUp(match)),
      windows: new Windows(match, this.windowMs, () => this.closeWindow(match)),
    }
    this.plans = { revision: -1, moves: new Map() }
  }

  private readonly levelAt = (seat: Seat) => botLevelOf(this.room.state.seats[seat])

  private askedPeople(match: Match): Seat[] {
    return match.view().waiting.filter((seat) => !this.levelAt(seat))
  }

  private timeIsUp(match: Match): void {
    const moves = this.askedPeople(match).map((seat) => {
      if (match.view().question?.shape === 'turn') this.tried(() => match.change((game) => void game.timeIsUp(seat)))
      return this.moveFor(match, seat, () => sensibleMove(match.view(seat)))
    })
    this.commit(moves.includes(true))
  }

  private planFor(match: Match): Map<Seat, Move> {
    const { question, waiting } = match.view()
    if (this.game?.match !== match || !question?.timed) return new Map()
    if (this.plans.revision !== match.revision) this.plans = { revision: match.revision, moves: new Map() }
    const { bots } = this.game
    const { moves } = this.plans
    for (const seat of waiting) {
      const level = this.levelAt(seat)
      if (!level || moves.has(seat)) continue
      moves.set(seat, { verb: 'pass' })
      if (!this.tried(() => void moves.set(seat, bots.decide(seat, level)))) bots.forget(seat)
    }
    return moves
  }

  /** A bot acts only now, so the people have had the whole window first. */
  private closeWindow(match: Match): void {
    const isPlayed = [...this.planFor(match)].some(([seat, move]) => {
      const prompt = move.verb !== 'pass' && this.levelAt(seat) && match.view(seat).me?.prompt
      return prompt && this.tried(() => match.move(seat, prompt.id, move))
    })
    this.commit(isPlayed || this.tried(() => match.change((game) => void game.closeWindow())))
  }

  private tried(step: () => RefusalCode | undefined): boolean {
    try {
      const refusal = step()
      if (refusal) this.room.log(`A step of the game was refused: ${refusal}`)
      return !refusal
    } catch (error) {
      this.room.log('A step of the game failed', error)
      return false
    }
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
