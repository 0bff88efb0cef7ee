import { inject, onScopeDispose, provide, type InjectionKey } from 'vue'
import type { SoundName } from '../../sound/sounds'
import { playSound } from '../../sound/speaker'

const HEARD: InjectionKey<Set<string>> = Symbol('heard')

export const provideCues = (): void => provide(HEARD, new Set())

/** Plays sounds at the given seconds, but only the first time that a picture shows, so as not to disturb the talk. */
export function useCues(picture: string, cues: [seconds: number, sound: SoundName][]): void {
  const heard = inject(HEARD)
  if (!heard || heard.has(picture)) return
  heard.add(picture)
  const timers = cues.map(([seconds, sound]) => setTimeout(() => playSound(sound), seconds * 1000))
  onScopeDispose(() => timers.forEach(clearTimeout))
}
