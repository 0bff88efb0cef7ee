import type { GameRecord } from '@shared/evening'
import type { RefusalCode, Screening, ShowKind } from '@shared/protocol'
import { newId } from '../ids'
import type { Handlers } from '../room/inbox'
import type { Lesson } from '../room/lesson'
import type { Match } from '../room/match'
import type { Listener, Room } from '../room/room'
import type { Evening } from './evening'

/** The finished game that the host has put on the TV, as a recap or a replay. */
export class Screenings implements Listener {
  private shown?: { screening: Screening; record: GameRecord; during?: Match }

  constructor(
    private readonly room: Room,
    private readonly evening: Evening,
    private readonly lesson: Lesson,
  ) {}

  get current(): Screening | undefined {
    return this.shown?.screening
  }

  readonly messages: Handlers<'screen' | 'steer' | 'progress'> = {
    screen: ({ game, show }) => {
      if (game === null) return void (this.shown = undefined)
      if (this.room.isPlaying) return 'not-now'
      const open = this.record(game)
      const reading = open ? { record: open } : this.evening.history.read(game)
      return 'record' in reading ? this.putOn(game, reading.record, show) : 'not-now'
    },

    steer: ({ paused, speed, to, step, turn }) => {
      const screening = this.current
      if (!screening) return 'not-now'
      screening.paused = paused ?? screening.paused
      screening.speed = speed ?? screening.speed
      screening.last = { paused, speed, to, step, turn }
      screening.position = to ?? screening.position
      screening.presses++
    },

    progress: ({ game, show, presses, position, paused, speed }) => {
      const screening = this.current
      // A report from before the host's last press would undo it.
      if (screening?.game !== game || screening.show !== show || screening.presses !== presses) return 'not-now'
      Object.assign(screening, { position, paused, speed })
    },
  }

  /** Dealing a game, or clearing one away, ends the screening. */
  update(): void {
    if (this.shown?.during !== this.room.match) this.shown = undefined
  }

  /** A game that anyone here may see with its secrets open: the one on the TV, or the one that has just ended. */
  record(id: string): GameRecord | undefined {
    if (id === this.shown?.screening.game) return this.shown.record
    return id === this.room.match?.id ? this.evening.record() : undefined
  }

  /** A file gets a new id, since the one in it could be that of any game. */
  screenFile(record: GameRecord): RefusalCode | undefined {
    return this.room.isPlaying ? 'not-now' : this.putOn(newId(), record)
  }

  private putOn(game: string, record: GameRecord, show: ShowKind = 'replay'): undefined {
    this.lesson.stop()
    this.shown = { record, screening: { game, show, paused: false, speed: 1, presses: 0 }, during: this.room.match }
  }
}
