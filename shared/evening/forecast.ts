import { boardAfter, EMPTY_BOARD, presenceOf, type Board, type EventOf, type GameEvent } from '../engine/public'
import type { PlayerView, Seat } from '../engine/public'
import { modeFacts } from '../sets/facts'
import { isOwnPlay } from './shots'

// What can be predicted at a moment of a game, and for how many points. It reads only what everyone sees.

export type PredictionKind = 'shot' | 'fall' | 'side'

/** Whether the next shot hits, who falls next, or which side wins. */
export type Call = { kind: 'shot'; hit: boolean } | { kind: 'fall'; seat: Seat } | { kind: 'side'; side: string }

export interface Forecast {
  board: Board
  mode: string
  /** The attack that waits for its answer. */
  attack?: EventOf<'attack'>
  /** How many questions of each kind have closed, which tells the open one from those before it. */
  closed: Record<PredictionKind, number>
}

/** A question that an event closes. With no right call, it came to nothing. */
export interface Outcome {
  kind: PredictionKind
  right: Call[]
}

const NO_GAME: Forecast = { board: EMPTY_BOARD, mode: '', closed: { shot: 0, fall: 0, side: 0 } }
/** With this many cards, a player dodges more often than not. */
const WELL_STOCKED = 3

const isAlive = (player: PlayerView | undefined) => player !== undefined && presenceOf(player) === 'alive'

/** A shot at a ghost or at a card can cost no life, so nobody is asked about it. */
export const shotInFlight = ({ attack, board }: Forecast): EventOf<'attack'> | undefined =>
  attack?.kind === 'shot' && !attack.take && isAlive(board.players[attack.target]) ? attack : undefined

function fateOf({ target }: EventOf<'attack'>, event: GameEvent): 'hit' | 'dodged' | 'dropped' | undefined {
  if (event.type === 'dodged' && event.target === target) return 'dodged'
  // A pass decides it, even if another player may yet take the wound away.
  if (event.type === 'pass' && event.seat === target && event.question === 'shot') return 'hit'
  if (event.type === 'damage' && event.seat === target) return 'hit'
  return ['attack', 'turn', 'over'].includes(event.type) || isOwnPlay(event) ? 'dropped' : undefined
}

export function outcomeOf(forecast: Forecast, event: GameEvent): Outcome | undefined {
  if (event.type === 'over') {
    const sides = modeFacts(forecast.mode)?.sides
    const won = event.roles.flatMap((role, seat) => (event.winners.includes(seat) && sides?.[role]) || [])
    return { kind: 'side', right: won.map((side) => ({ kind: 'side', side })) }
  }
  // A ghost has fallen already, and everyone knows when it will go.
  if (event.type === 'eliminated' && isAlive(forecast.board.players[event.seat])) {
    return { kind: 'fall', right: [{ kind: 'fall', seat: event.seat }] }
  }
  const shot = shotInFlight(forecast)
  const fate = shot && fateOf(shot, event)
  return fate && { kind: 'shot', right: fate === 'dropped' ? [] : [{ kind: 'shot', hit: fate === 'hit' }] }
}

export function forecastAfter(forecast: Forecast, event: GameEvent): Forecast {
  const { attack, closed } = forecast
  const kind = outcomeOf(forecast, event)?.kind
  return {
    board: boardAfter(forecast.board, event),
    mode: event.type === 'start' ? event.mode : forecast.mode,
    attack: event.type === 'attack' ? event : attack && fateOf(attack, event) ? undefined : attack,
    closed: kind ? { ...closed, [kind]: closed[kind] + 1 } : closed,
  }
}

export const forecastOf = (events: readonly GameEvent[]): Forecast => events.reduce(forecastAfter, NO_GAME)

/** The calls of one kind that can be made now. */
export function callsOf({ board, mode }: Forecast, kind: PredictionKind): Call[] {
  if (board.turn === undefined || board.winners) return []
  if (kind === 'shot') return [false, true].map((hit) => ({ kind, hit }))
  if (kind === 'fall') return board.players.flatMap((player, seat) => (isAlive(player) ? [{ kind, seat }] : []))
  const facts = modeFacts(mode)
  const sides = facts?.roles[board.players.length]?.flatMap((role) => facts.sides[role] ?? [])
  return [...new Set(sides)].map((side) => ({ kind, side }))
}

const answerOf = (call: Call) => (call.kind === 'shot' ? call.hit : call.kind === 'fall' ? call.seat : call.side)

export const isSameCall = (a: Call, b: Call): boolean => a.kind === b.kind && answerOf(a) === answerOf(b)

/** What a call earns if it is made now and comes true. The less likely or the earlier it is, the more. */
export function worthOf(forecast: Forecast, call: Call): number {
  const { players } = forecast.board
  switch (call.kind) {
    case 'shot': {
      const target = players[shotInFlight(forecast)?.target ?? -1]
      const isHitLikelier = (target?.hand ?? 0) < WELL_STOCKED
      return call.hit === isHitLikelier ? 1 : 2
    }
    case 'fall': {
      const life = players[call.seat]?.life ?? 0
      return life <= 0 || forecast.attack?.target === call.seat ? 1 : 2 + life
    }
    case 'side':
      return 2 * Math.max(1, players.filter((player) => isAlive(player) && player.life > 0).length - 1)
  }
}
