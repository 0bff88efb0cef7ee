import type { Board, GameEvent, GameView } from '@shared/engine/public'
import type { Speed } from '@shared/protocol'
import { tryOnScopeDispose } from '@vueuse/core'
import { computed, ref, shallowRef, watch } from 'vue'
import type { SoundName } from '../../sound/sounds'
import { LINGER_MS, type Effect } from './effects'
import { liveDuration, type Waiting } from './pace'
import { EMPTY_SCENE, sceneAfter, sceneDuring, type Scene } from './scene'
import { stagingOf } from './staging'

/** The event that is on stage. */
export interface Beat {
  event: GameEvent
  ms: number
  /** Whether its outcome shows yet. */
  settled: boolean
  /** The events that were queued behind it when it began. */
  ahead?: GameEvent[]
}

/** All that the stage draws at one moment. */
export interface Show {
  scene: Scene
  /** How many events have been put on stage. */
  position: number
  beat?: Beat
  /** Whether a check waits in the queue. */
  isCheckAhead?: boolean
  effects: { id: number; ms: number; effect: Effect }[]
}

type Told = Board & Pick<GameView, 'question'>

/** An attack that a card or a rule made harmless ends with no event, so it is the next move that clears it away. */
const caughtUp = (scene: Scene, board: Told): Scene => ({
  ...scene,
  board,
  aim: board.question?.shape === 'turn' ? undefined : scene.aim,
})

interface Cue extends Waiting {
  event: GameEvent
  before: Scene
  after: Scene
}

/** Stages events one after another. A `live` director hurries when it falls behind; a replay's takes its time. */
export function useDirector({ live, onSound }: { live: boolean; onSound?: (name: SoundName) => void }) {
  const show = shallowRef<Show>({ scene: EMPTY_SCENE, position: 0, effects: [] })
  const speed = ref<Speed>(1)
  /** A pause begins when the present beat ends. */
  const paused = ref(false)
  const timers = new Set<ReturnType<typeof setTimeout>>()
  let queue: Cue[] = []
  let lastScene = EMPTY_SCENE
  let nextId = 0

  const update = (change: Partial<Show>) => (show.value = { ...show.value, ...change })
  const lookAhead = () => update({ isCheckAhead: queue.some(({ event }) => event.type === 'check') })

  function later(ms: number, action: () => void): void {
    const timer = setTimeout(() => {
      timers.delete(timer)
      action()
    }, ms)
    timers.add(timer)
  }

  function addEffect(effect: Effect, beatMs: number): void {
    const linger = LINGER_MS[effect.kind]
    const added = { id: nextId++, effect, ms: linger ? linger / speed.value : beatMs }
    update({ effects: [...show.value.effects, added] })
    later(added.ms, () => update({ effects: show.value.effects.filter((other) => other !== added) }))
  }

  function perform({ event, before, after, staging }: Cue, ms: number): void {
    const { settles = 0, sound, settleSound, effects = [] } = staging
    const beat = { event, ms, settled: !settles, ahead: queue.map((cue) => cue.event) }
    update({ scene: settles ? sceneDuring(before, event, after) : after, beat })
    for (const effect of effects) addEffect(effect, ms)
    if (sound) onSound?.(sound)
    if (settles) {
      later(ms * settles, () => {
        update({ scene: after, beat: { ...beat, settled: true } })
        if (settleSound) onSound?.(settleSound)
      })
    }
    later(ms, () => {
      if (staging.stopsClock) for (const cue of queue) cue.arrivedAt = Math.min(cue.arrivedAt + ms, performance.now())
      update({ beat: undefined })
      carryOn()
    })
  }

  /** Stages the next event that has something to show, even while paused. */
  function step(): void {
    if (show.value.beat) return
    for (let cue = queue.shift(); cue; cue = queue.shift()) {
      const ms = live ? liveDuration(cue, queue, performance.now()) : cue.staging.ms / speed.value
      update({ scene: cue.after, position: show.value.position + 1 })
      lookAhead()
      if (ms > 0) return perform(cue, ms)
    }
    update({ scene: lastScene })
  }

  function carryOn(): void {
    if (!paused.value) step()
  }

  /** Queues events. `board`, when given, is shown after them in place of the one worked out from them. */
  function play(events: readonly GameEvent[], board?: Told): void {
    const arrivedAt = performance.now()
    events.forEach((event, index) => {
      const [before, after] = [lastScene, sceneAfter(lastScene, event)]
      const staging = stagingOf(event, { before, after, next: events[index + 1] })
      queue.push({ event, before, after, staging, arrivedAt })
      lastScene = after
    })
    if (board) lastScene = caughtUp(lastScene, board)
    lookAhead()
    carryOn()
  }

  /** Drops whatever is queued or on stage, and shows at once how things stand after `history`. */
  function cut(history: readonly GameEvent[], board?: Told): void {
    timers.forEach(clearTimeout)
    timers.clear()
    queue = []
    lastScene = history.reduce(sceneAfter, EMPTY_SCENE)
    if (board) lastScene = caughtUp(lastScene, board)
    show.value = { scene: lastScene, position: history.length, effects: [] }
  }

  watch(paused, carryOn)
  tryOnScopeDispose(() => timers.forEach(clearTimeout))

  return { show: computed(() => show.value), play, cut, step, speed, paused }
}
