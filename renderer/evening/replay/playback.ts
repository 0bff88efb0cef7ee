import { timelineOf, turnAt, type GameRecord } from '@shared/evening'
import type { Steering } from '@shared/protocol'
import { computed } from 'vue'
import type { SoundName } from '../../sound/sounds'
import { isWorthTelling } from '../../story'
import { useDirector } from '../../table/staging/director'

/** Plays a stored game on the table's own stage. A position is the number of events that have happened. */
export function usePlayback(record: GameRecord, onSound?: (name: SoundName) => void) {
  const { events } = record
  const director = useDirector({ live: false, onSound })
  const { show, speed } = director
  const timeline = timelineOf(events)
  /** The deal is skipped: a replay opens with every hand and role on the table. */
  const start = timeline.turns[0]?.position ?? 0
  const stops = events.flatMap((event, index) => (isWorthTelling(event) ? [index + 1] : []))

  const position = computed(() => show.value.position)
  const isOver = computed(() => position.value === events.length)
  const paused = computed(() => director.paused.value || isOver.value)

  function seek(wanted: number): void {
    const to = Math.max(start, Math.min(wanted, events.length))
    director.cut(events.slice(0, to))
    director.play(events.slice(to))
  }

  function stepOn(): void {
    // A step cuts short whatever is still on stage, so that quick presses all count.
    seek(position.value)
    director.step()
  }

  function steer(steering: Steering): void {
    const { to, step, turn } = steering
    const isRestart = steering.paused === false && isOver.value
    speed.value = steering.speed ?? speed.value
    director.paused.value = steering.paused ?? director.paused.value
    if (to !== undefined) seek(to)
    else if (turn) {
      const next = timeline.turns[turnAt(timeline, position.value) - 1 + turn]
      seek(next?.position ?? turn * Infinity)
    } else if (step === 1) stepOn()
    else if (step === -1) seek(stops.filter((stop) => stop < position.value).pop() ?? start)
    else if (isRestart) seek(start)
    else if (!director.paused.value) director.step()
  }

  return { show, timeline, position, paused, speed, steer }
}
