import { shallowRef } from 'vue'

export type SheetName =
  | 'menu'
  | 'how-to-play'
  | 'reference'
  | 'rules'
  | 'credits'
  | 'rename'
  | 'face'
  | 'wifi'
  | 'claim'
  | 'leave'
  | 'people'
  | 'settings'
  | 'invite'
  | 'host-link'
  | 'deal'
  | 'trouble'
  | 'end-game'
  | 'step-back'
  | 'device'
  | 'guesses'
  | 'history'
  | 'season'
  | 'remote'

/** Kept apart from the button that opened it, which the game screen may replace at any moment. */
export const sheet = shallowRef<SheetName>()

export function openSheet(name: SheetName): void {
  sheet.value = name
}

export function closeSheet(): void {
  sheet.value = undefined
}
