import { recapOf, scoresAfter, tonight, type GameRecord, type Participant } from '@shared/evening'
import type { EveningView } from '@shared/protocol'
import { guesserOf } from '../room/departures'
import type { Match } from '../room/match'
import type { Listener, Room } from '../room/room'
import { everyone, type Person } from '../room/state'
import type { History } from './history'

const participant = ({ id, name, bot }: Person): Participant => ({ id, name, bot: bot && true })

/** Scores each game that ends, and files it in the history. */
export class Evening implements Listener {
  constructor(
    private readonly room: Room,
    readonly history: History,
  ) {}

  /** The ending and the scores are saved as one change, so a crash before or after it counts the game once. */
  update(): void {
    const { match } = this.room
    if (match?.isOver && !match.ending) this.room.change(() => void this.conclude(match))
  }

  /** What everyone sees between games. */
  results(): Pick<EveningView, 'finished' | 'scores'> {
    return { finished: this.finished(), scores: tonight(this.room.state.scores, Date.now()) }
  }

  /** What one person sees while a game runs. */
  duringGame(viewer: Person | undefined): EveningView {
    const own = (viewer && this.room.match?.guessesBy(guesserOf(this.room, viewer))) ?? []
    const guesses = own.length > 0 ? own.map(({ seat, role }) => ({ seat, role })) : undefined
    return { guesses, formerSeats: viewer?.formerSeats }
  }

  /** The game that lies finished on the table, with its secrets open. */
  record(): GameRecord | undefined {
    const { match } = this.room
    const finished = this.finished()
    return match && finished && { ...finished, events: match.openEvents() }
  }

  private conclude(match: Match): void {
    const { state } = this.room
    const watchers = state.watchers.filter(({ id }) => match.guessesBy(id).length > 0)
    match.keepGuesses(({ by }) => [...state.seats, ...watchers].some(({ id }) => id === by))
    match.end({ endedAt: Date.now(), players: state.seats.map(participant), watchers: watchers.map(participant) })
    try {
      const record = this.record()
      if (record) state.scores = scoresAfter(state.scores, recapOf(record), record.endedAt, everyone(state))
      if (record) this.history.add(record)
    } catch (error) {
      this.room.log('Recording a finished game failed', error)
      this.room.notices.add('history-failed')
    }
  }

  private finished(): EveningView['finished'] {
    const { match } = this.room
    return match?.ending && { id: match.id, startedAt: match.startedAt, ...match.ending, guesses: [...match.guesses] }
  }
}
