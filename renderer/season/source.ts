import type { NameChange, NameRefusal, SeasonReport } from '@shared/season'

/** Where the season is kept: the launcher has it at hand, and the host's controls ask the host. */
export interface SeasonSource {
  report(): Promise<SeasonReport>
  changeNames(change: NameChange): Promise<NameRefusal | undefined>
}
