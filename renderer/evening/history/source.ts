import { MAX_REPLAY_BYTES, type HistoryPage, type ReplayProblem } from '@shared/evening'
import type { ShowKind } from '@shared/protocol'

/** Where past games are kept and shown: the launcher has them at hand, and the host's controls ask the host. */
export interface HistorySource {
  page(from: number): Promise<HistoryPage>
  /** For a game that has no address to download it from. */
  save?(id: string): Promise<ReplayProblem | void>
  remove(id: string): Promise<unknown>
  show(id: string, show: ShowKind): Promise<ReplayProblem | undefined>
  showFile(bytes: ArrayBuffer): Promise<ReplayProblem | undefined>
}

/** A file that is far too large is turned away before it is read. */
export async function showFile(source: HistorySource, file: File): Promise<ReplayProblem | undefined> {
  if (file.size > MAX_REPLAY_BYTES) return { problem: 'oversized' }
  const bytes = await file.arrayBuffer().catch(() => undefined)
  return bytes ? source.showFile(bytes) : { problem: 'unreadable' }
}
