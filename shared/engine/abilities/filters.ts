import type { FilterHooks, Filters } from '../content/hooks'
import type { Ability } from '../content/types'
import type { GameContext } from '../context'
import type { Reason, Seat } from '../public'
import type { Active } from './roster'

/** What keeps one of a player's abilities from working now. Nothing silences the table's rules. */
export function silencerOf(game: GameContext, seat: Seat, active: Active): Active | undefined {
  if (active.origin === 'table') return undefined
  for (const { owner = seat, active: other } of game.roster.silencing) {
    if (other === active || !other.ability.filters?.silences?.({ game, owner, ownCard: other.card, seat, active }))
      continue
    if (!silencerOf(game, owner, other)) return other
  }
  return undefined
}

/** What keeps a player's own character from working now. */
export function characterSilencer(game: GameContext, seat: Seat): string | undefined {
  const own = game.roster.of(seat).find(({ origin }) => origin === 'character')
  return own && silencerOf(game, seat, own)?.ability.id
}

/** Why a silenced ability cannot be used. */
export function silencedReason(game: GameContext, seat: Seat, active: Active): Reason | undefined {
  const silencer = silencerOf(game, seat, active)
  if (!silencer) return undefined
  const { id } = silencer.ability
  return silencer.origin === 'character' ? { code: 'switched-off', character: id } : { code: 'banned', source: id }
}

/** Whether a player has this ability, and it works now. */
export const hasAbility = (game: GameContext, seat: Seat, ability: Ability): boolean =>
  game.roster.of(seat).some((active) => active.ability === ability && !silencerOf(game, seat, active))

/** The first of a player's abilities that says yes. */
export function filterBy<Name extends keyof Filters>(
  game: GameContext,
  owner: Seat,
  name: Name,
  told: Filters[Name],
): Active | undefined {
  const column = game.roster.hooks.filters.get(name)
  if (!column) return undefined
  for (const active of game.roster.of(owner)) {
    const holds = column[active.number] as FilterHooks[Name]
    if (holds?.({ game, owner, ownCard: active.card, ...told }) && !silencerOf(game, owner, active)) return active
  }
  return undefined
}
