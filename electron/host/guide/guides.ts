import { LIMITS, type GameUpdate, type PersonView, type RoomView } from '@shared/protocol'
import { FIRST_GAME } from '@shared/sets'
import type { Handlers } from '../room/inbox'
import { freeBotName } from '../room/names'
import type { Pace } from '../room/pace'
import type { Listener, Room } from '../room/room'
import type { Screen } from '../room/screen'
import { personByToken, type Person } from '../room/state'
import { GuidedGame, NEWCOMER } from './guided-game'

/** Slower than the bots of a real game, since a newcomer has to read what each move means. */
export const GUIDED_MOVE_MS = 2000

interface Guide {
  game: GuidedGame
  timer?: NodeJS.Timeout
}

/** The guided first games of people in the lobby. Each is private, is never saved, and ends when a real game is dealt. */
export class Guides implements Listener {
  /** By token, the oldest first. */
  private readonly guides = new Map<string, Guide>()

  constructor(
    private readonly room: Room,
    private readonly pace: Pace,
  ) {}

  readonly messages: Handlers<'guide' | 'guide-step'> = {
    guide: ({ on }, sender) => {
      const token = this.room.personAt(sender)?.token
      if (token === undefined) return 'not-seated'
      if (!on) return void this.end(token)
      if (this.room.isDealt) return 'not-now'
      if (this.guides.has(token)) return
      if (!this.makeRoom()) return 'table-full'
      this.guides.set(token, { game: new GuidedGame(FIRST_GAME) })
    },

    'guide-step': ({ game: id, step, seat }, sender) => {
      const game = this.gameOf(sender)
      return game?.match.id === id ? void game.answer(step, seat) : 'stale-prompt'
    },
  }

  /** A screen sends the moves of a guided game as it would any others. */
  takingMoves(handlers: Handlers): Handlers {
    return {
      ...handlers,
      move: (message, sender) => {
        const game = this.gameOf(sender)
        return game?.match.id === message.game
          ? game.move(message.prompt, message.move)
          : handlers.move(message, sender)
      },
    }
  }

  update(): void {
    const { room } = this
    for (const [token, guide] of this.guides) {
      if (room.isDealt || !personByToken(room.state, token)) this.end(token)
      // Nothing happens behind a locked screen.
      else if (guide.game.awaits !== 'others' || !this.isHere(token)) this.halt(guide)
      else guide.timer ??= setTimeout(() => this.playOthers(guide), this.pace === 'instant' ? 0 : GUIDED_MOVE_MS)
    }
  }

  stop(): void {
    for (const token of this.guides.keys()) this.end(token)
  }

  isLearning({ token }: Person): boolean {
    return this.gameOf({ token })?.match.isOver === false
  }

  /** What a guided screen is told in place of the real table. */
  roomFor(screen: Screen): Partial<RoomView> | undefined {
    const game = this.gameOf(screen)
    const person = game && this.room.personAt(screen)
    if (!person) return undefined
    const seats: PersonView[] = [{ id: person.id, name: person.name }]
    for (const part of FIRST_GAME.cast.slice(1)) {
      seats.push({ id: part, name: freeBotName(seats.map(({ name }) => name)), bot: 'easy' })
    }
    return {
      guide: { ...game.view(), isHost: this.room.isHost(screen) || undefined },
      seats,
      watchers: [],
      settings: { ...this.room.state.settings, hints: false, banter: false },
      host: undefined,
    }
  }

  /** The game is short, so its whole log is sent each time. */
  gameFor(screen: Screen): { version: string; update: GameUpdate } | undefined {
    const match = this.gameOf(screen)?.match
    if (!match) return undefined
    const update = { id: match.id, view: match.view(NEWCOMER), from: 0, events: match.events(NEWCOMER) }
    return { version: `${match.id} ${match.revision}`, update }
  }

  private gameOf({ token }: { token?: string }): GuidedGame | undefined {
    return token === undefined ? undefined : this.guides.get(token)?.game
  }

  private isHere(token: string): boolean {
    return this.room.screens.greeted().some((screen) => screen.token === token)
  }

  /** At the limit, the oldest game that nobody is looking at gives way. */
  private makeRoom(): boolean {
    if (this.guides.size < LIMITS.guides) return true
    const abandoned = [...this.guides.keys()].find((token) => !this.isHere(token))
    if (abandoned !== undefined) this.end(abandoned)
    return abandoned !== undefined
  }

  private playOthers(guide: Guide): void {
    this.halt(guide)
    this.room.change(() => void guide.game.playOthers())
  }

  private halt(guide: Guide): void {
    clearTimeout(guide.timer)
    guide.timer = undefined
  }

  private end(token: string): void {
    clearTimeout(this.guides.get(token)?.timer)
    this.guides.delete(token)
  }
}
