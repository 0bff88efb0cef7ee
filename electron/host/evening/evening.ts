import { openEvents } from '@shared/engine'
import { recapOf, scoresAfter, tonight, type GameRecord, type Participant } from '@shared/evening'
import type { EveningView, MessageOf, RefusalCode, Screening, ShowKind } from '@shared/protocol'
import { newId } from '../ids'
import type { Log } from '../log'
import type { Room } from '../room/room'
import type { Screen } from '../room/screen'
import type { Person } from '../room/table'
import type { History } from './history'
import { Reactions } from './reactions'

/** Who was there when a game ended. People can leave, or change their names, while it still lies on the table. */
export type Ending = Pick<GameRecord, 'endedAt' | 'players' | 'watchers'>

const participant = ({ id, name, bot }: Person): Participant => ({ id, name, bot: bot && true })

/** What surrounds the games at one table: their records, the night's scores, and what the TV shows between them. */
export class Evening {
  readonly reactions: Reactions
  private screened?: { screening: Screening; record: GameRecord }

  constructor(
    private readonly room: Room,
    readonly history: History,
    private readonly log: Log,
  ) {
    this.reactions = new Reactions(room)
  }

  /**
   * Scores and files a game that has ended, and tells whether it did. The mark that this is done is saved together
   * with the scores, so a crash on either side of it counts the game once.
   */
  conclude(): boolean {
    const { table, dealer, isPlaying } = this.room
    if (!dealer || isPlaying || dealer.match.data.ending) return false
    const { data } = dealer.match
    const watchers = table.watchers.filter(({ id }) => data.guesses?.some(({ by }) => by === id))
    data.guesses = data.guesses?.filter(({ by }) => [...table.seats, ...watchers].some(({ id }) => id === by))
    data.ending = { endedAt: Date.now(), players: table.seats.map(participant), watchers: watchers.map(participant) }
    try {
      const record = this.record(data.id)
      if (record) table.scores = scoresAfter(table.scores, recapOf(record), record.endedAt)
      if (record) this.history.add(record)
    } catch (error) {
      this.log('Recording a finished game failed', error)
      this.room.notices.add('history-failed')
    }
    return true
  }

  viewFor(screen: Screen): EveningView {
    const { room } = this
    if (!room.isPlaying) {
      const scores = tonight(room.table.scores, Date.now())
      return { finished: this.finished(), scores, screening: this.screened?.screening }
    }
    const viewer = room.personAt(screen)?.id
    const own = room.dealer?.match.data.guesses?.filter(({ by }) => by === viewer) ?? []
    return own.length > 0 ? { guesses: own.map(({ seat, role }) => ({ seat, role })) } : {}
  }

  /** A game that anyone at the table may see with its secrets open: the one that has just ended, or the one on the TV. */
  record(id: string): GameRecord | undefined {
    if (id === this.screened?.screening.game) return this.screened.record
    const finished = this.finished()
    const records = this.room.dealer?.match.data.records
    return records && finished?.id === id ? { ...finished, events: openEvents(records) } : undefined
  }

  screen({ game, show }: MessageOf<'screen'>): RefusalCode | undefined {
    if (game === null) return void this.stopScreening()
    if (this.room.isPlaying) return 'not-now'
    const open = this.record(game)
    const reading = open ? { record: open } : this.history.read(game)
    return 'record' in reading ? this.putOn(game, reading.record, show) : 'not-now'
  }

  stopScreening(): void {
    this.screened = undefined
  }

  /** It gets an id of its own, since a file can claim any. */
  screenFile(record: GameRecord): RefusalCode | undefined {
    return this.room.isPlaying ? 'not-now' : this.putOn(newId(), record)
  }

  steer({ paused, speed, to, step, turn }: MessageOf<'steer'>): RefusalCode | undefined {
    const screening = this.screened?.screening
    if (!screening) return 'not-now'
    screening.paused = paused ?? screening.paused
    screening.speed = speed ?? screening.speed
    screening.last = { paused, speed, to, step, turn }
    screening.presses++
  }

  private putOn(game: string, record: GameRecord, show: ShowKind = 'replay'): undefined {
    this.room.lesson.stop()
    this.screened = { record, screening: { game, show, paused: false, speed: 1, presses: 0 } }
  }

  private finished(): EveningView['finished'] {
    const { dealer, isPlaying } = this.room
    if (!dealer || isPlaying) return undefined
    const { id, startedAt, ending, guesses = [] } = dealer.match.data
    return ending && { id, startedAt, ...ending, guesses }
  }
}
