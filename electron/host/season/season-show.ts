import type { Screening, SeasonOnTv, SeasonPage } from '@shared/protocol'
import type { Screenings } from '../evening/screenings'
import type { Handlers } from '../room/inbox'
import type { Match } from '../room/match'
import type { Listener, Room } from '../room/room'

/** The page of the season that the host has put on the TV. */
export class SeasonShow implements Listener {
  private shown?: { page: SeasonPage; during?: Match; over?: Screening }
  private revision = 0

  constructor(
    private readonly room: Room,
    private readonly screenings: Screenings,
  ) {}

  get current(): SeasonOnTv | undefined {
    return this.shown && { page: this.shown.page, revision: this.revision }
  }

  readonly messages: Handlers<'show-season'> = {
    'show-season': ({ page }, sender) => {
      if (!page) return void (this.shown = undefined)
      // The history is the laptop owner's, and lent controls do not open it.
      if (sender.identity?.hostKey === undefined) return 'not-host'
      if (this.room.isPlaying) return 'not-now'
      this.shown = { page, during: this.room.match, over: this.screenings.current }
    },
  }

  /** Makes a TV fetch it again. */
  noteChange(): void {
    this.revision++
    this.room.publish()
  }

  /** It gives way to a new game, and to a recap or a replay. */
  update(): void {
    const { during, over } = this.shown ?? {}
    if (during !== this.room.match || over !== this.screenings.current) this.shown = undefined
  }
}
