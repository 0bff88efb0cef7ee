import type { RoomView } from '@shared/protocol'
import type { Handlers } from './inbox'
import type { Listener, Room } from './room'

/** The how-to-play's minute, and a moment for the TV to load it. */
const LESSON_MS = 62_000

/** The how-to-play on the TV, which pauses a game. The host times it, because a TV may not send commands. */
export class Lesson implements Listener {
  showing?: RoomView['showing']
  private startedAt = 0
  private timer?: NodeJS.Timeout

  constructor(private readonly room: Room) {}

  get shownMs(): number | undefined {
    return this.showing && Math.round(performance.now() - this.startedAt)
  }

  readonly messages: Handlers<'show'> = {
    show: ({ showing }) => {
      this.stop()
      this.showing = showing ?? undefined
      if (!showing) return
      this.startedAt = performance.now()
      this.room.interruptions.add(this)
      this.timer = setTimeout(() => this.finish(), LESSON_MS)
    },
  }

  stop(): void {
    clearTimeout(this.timer)
    this.showing = undefined
    this.room.interruptions.delete(this)
  }

  private finish(): void {
    this.stop()
    this.room.commit()
  }
}
