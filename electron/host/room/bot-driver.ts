import { createBot, type Bot } from '@shared/bots'
import type { Move, Seat } from '@shared/engine/public'
import type { BotLevel } from '@shared/protocol'
import type { Match } from './match'
import { botDelayMs } from './pace'

interface SeatedBot {
  level: BotLevel
  bot: Bot
  /** How many of the game's events it has observed. */
  seen: number
}

/** Plays the seats of one game that no person is playing. */
export class BotDriver {
  private readonly seated = new Map<Seat, SeatedBot>()
  private nextMove?: { key: string; cancel(): void }
  private watched = 0
  private takeBacks = 0

  constructor(
    private readonly match: Match,
    private readonly levelAt: (seat: Seat) => BotLevel | undefined,
    private readonly play: (seat: Seat, choose: () => Move) => void,
  ) {}

  /** Schedules the next bot's move. A wait that is already running goes on, unless `waitShare` has become 0. */
  run(waitShare: number, leastMs: number): void {
    this.forgetWhatWasTakenBack()
    const { waiting, question } = this.match.view()
    const justSeen = this.match.events(undefined, this.watched)
    this.watched += justSeen.length
    const seat = waiting.find(this.levelAt)
    const level = seat === undefined ? undefined : this.levelAt(seat)
    if (seat === undefined || !level || !question || question.timed) return this.stop()

    // `leastMs` starts again with each move that could be taken back.
    const waitsAfter = leastMs && this.match.past.stepsMade
    const key = [seat, level, this.match.view(seat).me?.prompt?.id, waitShare === 0, waitsAfter].join()
    if (this.nextMove?.key === key) return
    this.stop()
    const move = () => this.play(seat, () => this.decide(seat, level))
    if (waitShare === 0) {
      // One move for each turn of the event loop, so that the host goes on answering.
      const immediate = setImmediate(move)
      this.nextMove = { key, cancel: () => clearImmediate(immediate) }
    } else {
      const timeout = setTimeout(move, Math.max(leastMs, waitShare * botDelayMs(question.kind, justSeen)))
      this.nextMove = { key, cancel: () => clearTimeout(timeout) }
    }
  }

  stop(): void {
    this.nextMove?.cancel()
    this.nextMove = undefined
  }

  /** A bot that has failed may be left in a broken state, so a new one makes the seat's next move. */
  forget(seat: Seat): void {
    this.seated.delete(seat)
  }

  /** A bot is made when it is first needed and reads the seat's history, so it can take over at any time. */
  decide(seat: Seat, level: BotLevel): Move {
    this.forgetWhatWasTakenBack()
    let player = this.seated.get(seat)
    if (player?.level !== level) player = { level, bot: createBot(level, this.match.botSeed + seat), seen: 0 }
    const news = this.match.events(seat, player.seen)
    player.bot.observe(news)
    const move = player.bot.decide(this.match.botView(seat), () => this.match.knowledge(seat))
    this.seated.set(seat, { ...player, seen: player.seen + news.length })
    return move
  }

  private forgetWhatWasTakenBack(): void {
    if (this.takeBacks === this.match.past.takeBacks) return
    this.takeBacks = this.match.past.takeBacks
    this.watched = this.match.eventCount
    this.seated.clear()
  }
}
