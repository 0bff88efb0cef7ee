import type { GameRecord } from '@shared/evening'
import { shallowRef, watch } from 'vue'

const RETRY_MS = 2000

/** Undefined when the host cannot be reached, or does not show that game to everyone. */
const fetchRecord = (id: string): Promise<GameRecord | undefined> =>
  fetch(`/replays/${id}`)
    .then((response) => (response.ok ? response.json() : undefined))
    .catch(() => undefined)

/** A finished game with every secret open, once it has arrived. It retries by itself, since nobody is at the TV. */
export function useOpenRecord(id: () => string | undefined) {
  const record = shallowRef<GameRecord>()
  watch(
    id,
    async (wanted, _, onCleanup) => {
      record.value = undefined
      onCleanup(() => (wanted = undefined))
      while (wanted) {
        const fetched = await fetchRecord(wanted)
        if (fetched && wanted) return (record.value = fetched)
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      }
    },
    { immediate: true },
  )
  return record
}
