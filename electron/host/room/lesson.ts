import type { SetId } from '@shared/engine/public'
import { lessonMsBefore, lessonPagesMs, type LessonView, type RoomView } from '@shared/protocol'
import { setsToTeach } from '@shared/sets/facts'
import { Countdown } from './countdown'
import type { Handlers } from './inbox'
import type { Listener, Room } from './room'
import { seated } from './state'

/** The how-to-play on the TV, which pauses a game. The host turns its pages, because a TV may not send commands. */
export class Lesson implements Listener {
  private shown?: { page: number; paused: boolean; countdown: Countdown }
  /** Fixed when it begins, so that no page comes or goes in the middle. */
  private sets: SetId[] = []

  constructor(private readonly room: Room) {}

  get showing(): RoomView['showing'] {
    return this.shown && 'how-to-play'
  }

  get view(): LessonView | undefined {
    const sets = this.sets.length > 0 ? this.sets : undefined
    return this.shown && { page: this.shown.page, paused: this.shown.paused || undefined, sets }
  }

  get shownMs(): number | undefined {
    return this.shown && Math.round(lessonMsBefore(this.shown.page + 1, this.sets) - this.shown.countdown.remainingMs)
  }

  readonly messages: Handlers<'show' | 'steer-lesson'> = {
    show: ({ showing }) => void (showing ? this.begin() : this.stop()),

    'steer-lesson': ({ paused, step }) => {
      const { shown } = this
      if (!shown) return 'not-now'
      const lastPage = lessonPagesMs(this.sets).length - 1
      if (step) this.turnTo(Math.min(Math.max(shown.page + step, 0), lastPage), paused ?? shown.paused)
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

  private begin(): void {
    const { state, match, isPlaying } = this.room
    const { sets } = match && isPlaying ? match.view() : state.settings
    this.sets = setsToTeach(sets, seated(state).length)
    this.turnTo(0, false)
  }

  private turnTo(page: number, paused: boolean): void {
    this.stop()
    const ms = lessonPagesMs(this.sets)[page]
    if (ms === undefined) return
    const countdown = new Countdown(ms, () => this.room.change(() => void this.turnTo(page + 1, false)))
    if (!paused) countdown.start()
    this.shown = { page, paused, countdown }
    this.room.interruptions.add(this)
  }
}
