import { createBot, type Bot } from '@shared/bots'
import type { Move, Seat } from '@shared/engine/public'
import type { BotLevel } from '@shared/protocol'
import type { Match } from './match'
import { botDelayMs, type Pace } from './pace'

interface Mind {
  level: BotLevel
  bot: Bot
  /** How many of the game's events it has observed. */
  seen: number
}

/** Plays the seats of one game that no person is playing. */
export class BotDriver {
  private readonly minds = new Map<Seat, Mind>()
  private due?: { key: string; cancel(): void }
  private watched = 0

  constructor(
    private readonly match: Match,
    private readonly pace: Pace,
    private readonly levelAt: (seat: Seat) => BotLevel | undefined,
    private readonly play: (seat: Seat, choose: () => Move) => void,
  ) {}

  /** Schedules the next bot's move. A wait that is already running goes on, whatever else has changed. */
  run(): void {
    const { waiting, question } = this.match.view()
    const justSeen = this.match.events(undefined, this.watched)
    this.watched += justSeen.length
    const seat = waiting.find(this.levelAt)
    const level = seat === undefined ? undefined : this.levelAt(seat)
    if (seat === undefined || !level || !question) return this.stop()

    const key = `${seat} ${level} ${this.match.view(seat).me?.prompt?.id}`
    if (this.due?.key === key) return
    this.stop()
    const move = () => this.play(seat, () => this.decide(seat, level))
    if (this.pace === 'instant') {
      const immediate = setImmediate(move)
      this.due = { key, cancel: () => clearImmediate(immediate) }
    } else {
      const timeout = setTimeout(move, botDelayMs(question.kind, justSeen))
      this.due = { key, cancel: () => clearTimeout(timeout) }
    }
  }

  stop(): void {
    this.due?.cancel()
    this.due = undefined
  }

  /** A bot that has failed may be confused for good, so its next move gets a new one. */
  forget(seat: Seat): void {
    this.minds.delete(seat)
  }

  /** A bot is made when it is first needed and reads the seat's history, so it can take over at any time. */
  private decide(seat: Seat, level: BotLevel): Move {
    let mind = this.minds.get(seat)
    if (mind?.level !== level) mind = { level, bot: createBot(level, this.match.data.seed + seat), seen: 0 }
    const news = this.match.events(seat, mind.seen)
    mind.bot.observe(news)
    const move = mind.bot.decide(this.match.view(seat))
    this.minds.set(seat, { ...mind, seen: mind.seen + news.length })
    return move
  }
}
