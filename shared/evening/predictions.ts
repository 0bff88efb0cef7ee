import type { GameEvent, Seat } from '../engine/public'
import { forecastAfter, forecastOf, isSameCall, outcomeOf, worthOf, type Call, type PredictionKind } from './forecast'
import { isOut } from './out'
import type { GameRecord, Participant, Prediction } from './record'

/** From this many right in a row, each earns a point more. */
const STREAK_BONUS_FROM = 3

export interface OpenCall {
  call: Call
  worth: number
}

/** How one person's predictions stand. */
export interface Tally {
  /** A participant's id. */
  id: string
  points: number
  right: number
  wrong: number
  streak: number
  bestStreak: number
  /** The one that was settled last, once `at` events had happened. A wrong one has no points. */
  last?: { kind: PredictionKind; points: number; at: number }
  open: OpenCall[]
}

export interface Predictor extends Participant, Omit<Tally, 'last' | 'open'> {
  /** Absent for a watcher. */
  seat?: Seat
}

function settle(tally: Tally, { call, worth }: OpenCall, isRight: boolean, at: number): void {
  tally.streak = isRight ? tally.streak + 1 : 0
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak)
  tally[isRight ? 'right' : 'wrong']++
  const points = isRight ? worth + Number(tally.streak >= STREAK_BONUS_FROM) : 0
  tally.points += points
  tally.last = { kind: call.kind, points, at }
}

/**
 * Plays the predictions through the events, and returns everyone's tally, the best first. No result is stored, so when
 * the events are cut back, whatever they had settled is open again.
 */
export function talliesOf(events: readonly GameEvent[], predictions: readonly Prediction[]): Tally[] {
  const tallies = new Map<string, Tally>()
  const open = new Map<string, OpenCall & { tally: Tally; seat?: Seat }>()
  const waiting = [...predictions].sort((a, b) => a.at - b.at).reverse()
  let forecast = forecastOf([])

  function take({ by: id, seat, call }: Prediction): void {
    const tally = tallies.get(id) ?? { id, points: 0, right: 0, wrong: 0, streak: 0, bestStreak: 0, open: [] }
    tallies.set(id, tally)
    open.set(`${id} ${call.kind}`, { tally, seat, call, worth: worthOf(forecast, call) })
  }

  for (let at = 0; at <= events.length; at++) {
    while (waiting[waiting.length - 1]?.at === at) take(waiting.pop() as Prediction)
    const event = events[at]
    if (!event) break
    const outcome = outcomeOf(forecast, event)
    for (const [key, made] of outcome ? open : []) {
      if (made.call.kind !== outcome?.kind) continue
      open.delete(key)
      // Whoever is back in play could have made it come true.
      const counts = outcome.right.length > 0 && (made.seat === undefined || isOut(forecast.board, made.seat))
      const isRight = outcome.right.some((call) => isSameCall(call, made.call))
      if (counts) settle(made.tally, made, isRight, at + 1)
    }
    forecast = forecastAfter(forecast, event)
  }

  for (const { tally, call, worth } of open.values()) tally.open.push({ call, worth })
  return [...tallies.values()].sort((a, b) => b.points - a.points || b.bestStreak - a.bestStreak)
}

/** Everyone who had a prediction settled, the best first. */
export function predictorsOf({ players, watchers, predictions = [], events }: GameRecord): Predictor[] {
  return talliesOf(events, predictions).flatMap(({ id, points, right, wrong, streak, bestStreak }) => {
    const seat = players.findIndex((player) => player.id === id)
    const person = players[seat] ?? watchers.find((watcher) => watcher.id === id)
    if (!person || right + wrong === 0) return []
    return { ...person, seat: seat < 0 ? undefined : seat, points, right, wrong, streak, bestStreak }
  })
}
