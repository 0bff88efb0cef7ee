import type { WindowHooks, Windows } from '../content/hooks'
import type { GameContext } from '../context'
import { NOTHING, type Effects } from '../frame'
import type { Seat } from '../public'
import { opponentsOf } from '../seating'
import type { Frame } from '../state'
import { silencerOf } from './filters'
import type { Hook } from './hook-index'
import type { Active } from './roster'
import { announce } from './show'

/** An ability that may act in a window. */
export interface Listener {
  owner: Seat
  active: Active
  hook: Hook
}

const NOBODY: readonly Listener[] = []

const priorityOf = ({ active }: Listener) => active.ability.priority ?? 0
const inOrder = (a: Listener, b: Listener) =>
  priorityOf(a) - priorityOf(b) || Number(b.active.origin === 'table') - Number(a.active.origin === 'table')

/** The abilities that act at a moment of this player's, in the order in which they do. */
export function listenersTo(game: GameContext, seat: Seat, name: keyof Windows): readonly Listener[] {
  const columns = game.roster.hooks.windows.get(name)
  if (!columns) return NOBODY
  const { triggers, watches } = columns
  let listeners = NOBODY
  for (const active of game.roster.of(seat)) {
    const hook = triggers?.[active.number] ?? watches?.[active.number]
    if (hook && !silencerOf(game, seat, active)) listeners = [...listeners, { owner: seat, active, hook }]
  }
  if (watches) {
    for (const owner of opponentsOf(game, seat)) {
      for (const active of game.roster.of(owner)) {
        const hook = active.origin === 'table' ? undefined : watches[active.number]
        if (hook && !silencerOf(game, owner, active)) listeners = [...listeners, { owner, active, hook }]
      }
    }
  }
  return listeners.length > 1 ? listeners.slice().sort(inOrder) : listeners
}

/** Lets one ability act. */
export function effectsOf<Name extends keyof Windows>(
  game: GameContext,
  seat: Seat,
  { owner, active, hook }: Listener,
  told?: Windows[Name],
): Effects | void {
  const context = { game, owner, ownCard: active.card, seat }
  return (hook as NonNullable<WindowHooks['gameBegins']>)(told ? Object.assign(context, told) : context)
}

/** The same, and a character who has effects is shown first, unless they say when. */
function shownEffectsOf(game: GameContext, seat: Seat, listener: Listener, told?: object): Effects {
  const effects = effectsOf(game, seat, listener, told) ?? NOTHING
  const { owner, active } = listener
  if (effects.length === 0 || active.origin !== 'character' || effects[0]?.type === announce.type) return effects
  return [announce({ seat: owner, character: active.ability.id }), ...effects]
}

/** What all abilities do at a moment of this player's. Each is asked now, before any of the effects happens. */
export function triggered<Name extends keyof Windows>(
  game: GameContext,
  seat: Seat,
  name: Name,
  told: Windows[Name],
): Effects {
  const listeners = listenersTo(game, seat, name)
  return listeners.length === 0 ? NOTHING : listeners.flatMap((each) => shownEffectsOf(game, seat, each, told))
}

const keyOf = ({ owner, active }: Listener): string => `${owner} ${active.ability.id}`

/**
 * The effects of the next ability that acts in a frame's window, so that each is settled before the next is asked.
 * `done` lists those that have been asked by then.
 */
export function nextTriggered(
  game: GameContext,
  seat: Seat,
  name: keyof Windows,
  frame: Frame,
): { effects: Effects; done: string[] } | undefined {
  const listeners = listenersTo(game, seat, name)
  if (listeners.length === 0) return undefined
  let done = (frame.done ?? NOTHING) as string[]
  for (const listener of listeners) {
    if (done.includes(keyOf(listener))) continue
    done = [...done, keyOf(listener)]
    const effects = shownEffectsOf(game, seat, listener, frame)
    if (effects.length > 0) return { effects, done }
  }
  return undefined
}

/** Lets the rules act that hold at every moment. */
export function betweenEffects(game: GameContext): Effects {
  const { turn, players } = game.state
  for (const { owner = turn.seat, active } of game.roster.polling) {
    if (active.origin !== 'table' && (players[owner]?.dead || silencerOf(game, owner, active))) continue
    const effects = active.betweenEffects?.({ game, owner, ownCard: active.card, seat: owner })
    if (effects?.length) return effects
  }
  return NOTHING
}
