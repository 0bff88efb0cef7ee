import type { GameView } from '@shared/engine/public'
import { callsOf, forecastOf, isOut, isSameCall, talliesOf, type Prediction, type Tally } from '@shared/evening'
import type { EveningView } from '@shared/protocol'
import { guesserOf } from '../room/departures'
import type { Handlers } from '../room/inbox'
import { isInsider } from '../room/insiders'
import type { Match } from '../room/match'
import type { Room } from '../room/room'
import { everyone, type Person } from '../room/state'
import { MOST_PREDICTIONS_EACH } from './schemas'

const WATCHERS_ON_THE_TV = 2

/** Takes the predictions of those who only look on. Nothing in the game waits for one, or knows of it. */
export class Predicting {
  private worked?: { view: GameView; predictions: readonly Prediction[]; tallies: Map<string, Tally> }

  constructor(private readonly room: Room) {}

  /** Whether one is accepted depends only on what everyone sees, so a refusal betrays nothing. */
  readonly messages: Handlers<'predict'> = {
    predict: ({ game, closed, call }, sender) => {
      const { room } = this
      const { match } = room
      const [person, seat] = [room.personAt(sender), room.seatOf(sender)]
      if (!person) return 'not-seated'
      if (match?.id !== game || isInsider(room, sender.token)) return 'not-now'
      if (seat !== undefined && !isOut(match.view(), seat)) return 'not-now'
      const forecast = forecastOf(match.events(undefined))
      // The call was meant for a question that has closed since.
      if (closed !== forecast.closed[call.kind]) return 'stale-prompt'
      if (!callsOf(forecast, call.kind).some((each) => isSameCall(each, call))) return 'not-now'

      const by = guesserOf(room, person)
      const { open = [] } = this.tallies(match).get(by) ?? {}
      // An early call can be worth more, so repeating one must not move it to a later time.
      if (open.some((made) => isSameCall(made.call, call))) return undefined
      if (match.ledger.predictions.filter((made) => made.by === by).length >= MOST_PREDICTIONS_EACH) return 'too-fast'
      const present = new Set(everyone(room.state).map(({ id }) => id))
      match.ledger.keepPredictions((made) => present.has(made.by))
      match.ledger.addPrediction({ by, seat, call })
    },
  }

  /** A watcher who takes a seat keeps their points, but not the calls that they could now make come true. */
  withdrawFromPlayers(): void {
    const { match, state } = this.room
    if (!match || match.isOver || match.ledger.predictions.length === 0) return
    state.seats.forEach(({ id }, seat) => {
      const asWatcher = (made: Prediction) => made.by === id && made.seat === undefined
      if (isOut(match.view(), seat) || !match.ledger.predictions.some(asWatcher)) return
      for (const { call } of this.tallies(match).get(id)?.open ?? []) {
        const events = match.events(undefined)
        const closedAt = (at?: number) => forecastOf(events.slice(0, at)).closed[call.kind]
        const now = closedAt()
        match.ledger.keepPredictions(
          (made) => !asWatcher(made) || made.call.kind !== call.kind || closedAt(made.at) !== now,
        )
      }
    })
  }

  /** A person is sent their own tally. The TV is sent everyone's points, but no call that is still open. */
  viewFor(viewer: Person | undefined): Pick<EveningView, 'tally' | 'tallies'> {
    const { room } = this
    if (!room.match?.ledger.predictions.length) return {}
    const tallies = this.tallies(room.match)
    if (viewer) return { tally: tallies.get(guesserOf(room, viewer)) }
    const isAmong = (people: Person[]) => (tally: Tally) => people.some(({ id }) => id === tally.id)
    const settled = [...tallies.values()].filter(({ last }) => last)
    const shown = [
      ...settled.filter(isAmong(room.state.seats)),
      ...settled.filter(isAmong(room.state.watchers)).slice(0, WATCHERS_ON_THE_TV),
    ]
    return shown.length > 0
      ? { tallies: shown.map(({ id, points, streak, last }) => ({ id, points, streak, last })) }
      : {}
  }

  /** Asked for every screen after every change, so they are worked out only when the game or a prediction is new. */
  private tallies(match: Match): Map<string, Tally> {
    const [view, { predictions }] = [match.view(), match.ledger]
    if (this.worked?.view !== view || this.worked.predictions !== predictions) {
      const tallies = talliesOf(match.events(undefined), predictions)
      this.worked = { view, predictions, tallies: new Map(tallies.map((tally) => [tally.id, tally])) }
    }
    return this.worked.tallies
  }
}
