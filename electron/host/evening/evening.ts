import { DEFAULT_OPTIONS } from '@shared/engine/public'
import { recapOf, scoresAfter, standingGuesses, tonight, type GameRecord, type Participant } from '@shared/evening'
import type { EveningView } from '@shared/protocol'
import { isDeepStrictEqual } from 'node:util'
import type { Banter } from '../company/banter'
import { guesserOf } from '../room/departures'
import { portraitOf } from '../room/faces'
import { isInsider } from '../room/insiders'
import type { Match } from '../room/match'
import type { Listener, Room } from '../room/room'
import { everyone, type Person } from '../room/state'
import type { History } from './history'
import { revealedTo } from './open-hands'
import { Predicting } from './predicting'

const participant = (person: Person): Participant => ({
  id: person.id,
  name: person.name,
  bot: person.bot && true,
  face: portraitOf(person),
})

/** Scores each game that ends, and files it in the history. */
export class Evening implements Listener {
  readonly predicting: Predicting

  constructor(
    private readonly room: Room,
    readonly history: History,
    private readonly banter: Banter,
  ) {
    this.predicting = new Predicting(room)
  }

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
    const { room } = this
    const forAnyone = { ...this.predicting.viewFor(viewer), remark: this.banter.latest }
    if (!viewer || !room.match) return forAnyone
    const made = room.match.ledger.guessesBy(guesserOf(room, viewer))
    const own = made.length > 0 ? standingGuesses(made, room.match.events(undefined)) : []
    return {
      guesses: own.length > 0 ? own.map(({ seat, role }) => ({ seat, role })) : undefined,
      formerSeats: viewer.formerSeats,
      ...forAnyone,
      revealed: revealedTo(room, viewer),
      insider: isInsider(room, viewer.token) || undefined,
    }
  }

  /** The game that lies finished on the table, with its secrets open. */
  record(): GameRecord | undefined {
    const { match } = this.room
    const finished = this.finished()
    return match && finished && { ...finished, events: match.openEvents() }
  }

  private conclude(match: Match): void {
    const { state } = this.room
    const tookPart = new Set([...match.ledger.guesses, ...match.ledger.predictions].map(({ by }) => by))
    const watchers = state.watchers.filter(({ id }) => tookPart.has(id))
    const isStillHere = ({ by }: { by: string }) => [...state.seats, ...watchers].some(({ id }) => id === by)
    match.ledger.keepGuesses(isStillHere)
    match.ledger.keepPredictions(isStillHere)
    match.end({ endedAt: Date.now(), players: state.seats.map(participant), watchers: watchers.map(participant) })
    try {
      const record = this.record()
      if (!record) return
      state.scores = scoresAfter(state.scores, recapOf(record), record.endedAt, everyone(state))
      void this.history.add(record)
    } catch (error) {
      this.room.log('Recording a finished game failed', error)
      this.room.notices.add('history-failed')
    }
  }

  private finished(): EveningView['finished'] {
    const { match } = this.room
    if (!match?.ending) return undefined
    const predictions = match.ledger.predictions.length > 0 ? [...match.ledger.predictions] : undefined
    const { options } = match.view()
    return {
      id: match.id,
      startedAt: match.startedAt,
      options: isDeepStrictEqual(options, DEFAULT_OPTIONS) ? undefined : options,
      ...match.ending,
      guesses: [...match.ledger.guesses],
      predictions,
    }
  }
}
