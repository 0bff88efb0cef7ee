import { replayText, type GameRecord } from '@shared/evening'

/** Long enough for a save dialog that is left open. */
const KEEP_MS = 600_000

function fileName({ startedAt }: GameRecord): string {
  const localTime = new Date(startedAt - new Date(startedAt).getTimezoneOffset() * 60_000)
  return `sundown-${localTime.toISOString().slice(0, 16).replace('T', '-').replace(':', '')}.json`
}

export function saveReplay(record: GameRecord): void {
  const href = URL.createObjectURL(new Blob([replayText(record)], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: fileName(record) }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS)
}
