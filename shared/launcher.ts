// All that the desktop app's launcher page and its main process say to each other.
import type { HistoryPage, ReplayReading } from './evening'
import type { FoundTable, Language } from './protocol'
import type { NameChange, NameRefusal, SeasonReport } from './season'

export type SavedTable =
  | { kind: 'none' | 'newer' | 'lost' }
  | { kind: 'unreadable'; path: string; code: string }
  | { kind: 'saved'; name: string; playing: boolean; players: string[]; savedAt: number }

export interface Preferences {
  name: string
  language: Language
  /** The address last typed. */
  address: string
}

export interface LauncherState {
  version: string
  preferences: Preferences
  saved: SavedTable
  tables: FoundTable[]
  /** False when mDNS is switched off or has failed. */
  searching: boolean
  /** macOS seems to keep the app off the local network. */
  denied: boolean
  /** An AppImage that runs without Chromium's sandbox, which its user may not have asked for. */
  unsandboxed: boolean
}

export type HostProblem = 'port-busy' | 'bad-address' | 'data-dir' | 'save-unreadable' | 'already-running' | 'failed'
export type JoinProblem = 'not-an-address' | 'unreachable' | 'local-network' | 'update-guest' | 'update-host'

/** A request that opens a table answers with what went wrong, if anything did. */
export interface LauncherRequests {
  state(): Promise<LauncherState>
  remember(preferences: Partial<Preferences>): Promise<void>
  host(tableName: string): Promise<HostProblem | undefined>
  resume(): Promise<HostProblem | undefined>
  practise(tableName: string): Promise<HostProblem | undefined>
  /** A practice table that opens on the guided first game. */
  learn(tableName: string): Promise<HostProblem | undefined>
  join(address: string): Promise<JoinProblem | undefined>
  about(): Promise<void>
  pastGames(from: number): Promise<HistoryPage>
  pastGame(id: string): Promise<ReplayReading>
  forgetGame(id: string): Promise<void>
  readReplay(file: ArrayBuffer): Promise<ReplayReading>
  season(): Promise<SeasonReport>
  changeNames(change: NameChange): Promise<NameRefusal | undefined>
}

export const REQUESTS = [
  'state',
  'remember',
  'host',
  'resume',
  'practise',
  'learn',
  'join',
  'about',
  'pastGames',
  'pastGame',
  'forgetGame',
  'readReplay',
  'season',
  'changeNames',
] as const satisfies (keyof LauncherRequests)[]

export const STATE_CHANGED = 'state-changed'

/** `window.sundown`, in the launcher and nowhere else. */
export interface LauncherBridge extends LauncherRequests {
  onState(listener: (state: LauncherState) => void): void
}
