import type { CardId, CharacterId, Seat } from '@shared/engine/public'
import { shallowRef } from 'vue'

export type Sheet =
  | { kind: 'log' }
  | { kind: 'player'; seat: Seat }
  | { kind: 'zone'; zone: string }
  | { kind: 'rule'; now?: CardId; next?: CardId }
  | { kind: 'card'; card: CardId }
  | { kind: 'character'; character: CharacterId }

/** What the player has opened to read, the topmost last. */
export const openSheets = shallowRef<Sheet[]>([])

export function openSheet(sheet: Sheet): void {
  openSheets.value = [...openSheets.value, sheet]
}

export function closeSheet(): void {
  openSheets.value = openSheets.value.slice(0, -1)
}

export function closeAllSheets(): void {
  openSheets.value = []
}
