import type { RoomView } from '@shared/protocol'

/** The how-to-play's minute, and a moment for the TV to load it. */
const LESSON_MS = 62_000

/** What the host has put on the TV. It ends by itself, so that a TV needs no say in the room. */
export class Lesson {
  showing?: RoomView['showing']
  private timer?: NodeJS.Timeout

  constructor(private readonly onEnd: () => void) {}

  show(showing: RoomView['showing']): void {
    this.stop()
    this.showing = showing
    if (!showing) return
    this.timer = setTimeout(() => {
      this.stop()
      this.onEnd()
    }, LESSON_MS)
  }

  stop(): void {
    clearTimeout(this.timer)
    this.showing = undefined
  }
}
