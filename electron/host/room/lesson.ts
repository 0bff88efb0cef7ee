import { LESSON_PAGES_MS, lessonMsBefore, type LessonView, type RoomView } from '@shared/protocol'
import { Countdown } from './countdown'
import type { Handlers } from './inbox'
import type { Listener, Room } from './room'

const LAST_PAGE = LESSON_PAGES_MS.length - 1

/** The how-to-play on the TV, which pauses a game. The host turns its pages, because a TV may not send commands. */
export class Lesson implements Listener {
  private shown?: { page: number; paused: boolean; countdown: Countdown }

  constructor(private readonly room: Room) {}

  get showing(): RoomView['showing'] {
    return this.shown && 'how-to-play'
  }

  get view(): LessonView | undefined {
    return this.shown && { page: this.shown.page, paused: this.shown.paused || undefined }
  }

  get shownMs(): number | undefined {
    return this.shown && Math.round(lessonMsBefore(this.shown.page + 1) - this.shown.countdown.remainingMs)
  }

  readonly messages: Handlers<'show' | 'steer-lesson'> = {
    show: ({ showing }) => void (showing ? this.turnTo(0, false) : this.stop()),

    'steer-lesson': ({ paused, step }) => {
      const { shown } = this
      if (!shown) return 'not-now'
      if (step) this.turnTo(Math.min(Math.max(shown.page + step, 0), LAST_PAGE), paused ?? shown.paused)
      else if (paused !== undefined) {
        shown.paused = paused
        shown.countdown[paused ? 'stop' : 'start']()
      }
    },
  }

  stop(): void {
    this.shown?.countdown.stop()
    this.shown = undefined
    this.room.interruptions.delete(this)
  }

  private turnTo(page: number, paused: boolean): void {
    this.stop()
    const ms = LESSON_PAGES_MS[page]
    if (ms === undefined) return
    const countdown = new Countdown(ms, () => this.room.change(() => void this.turnTo(page + 1, false)))
    if (!paused) countdown.start()
    this.shown = { page, paused, countdown }
    this.room.interruptions.add(this)
  }
}
