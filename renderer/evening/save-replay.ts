import { replayFileName, replayText, type GameRecord } from '@shared/evening'

/** Long enough for a save dialog that is left open. */
const KEEP_MS = 600_000

/** For the launcher, which has no host to link to. */
export function saveReplay(record: GameRecord): void {
  const href = URL.createObjectURL(new Blob([replayText(record)], { type: 'application/json' }))
  Object.assign(document.createElement('a'), { href, download: replayFileName(new Date(record.startedAt)) }).click()
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS)
}
