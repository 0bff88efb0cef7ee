import type { Owned, Queries, QueryHooks } from '../content/hooks'
import type { GameContext } from '../context'
import { faceOf, type CardId, type Seat, type Suit } from '../public'
import { silencerOf } from './filters'
import type { Column } from './hook-index'
import type { Active } from './roster'
import { showAbility } from './show'

type Value<Name extends keyof Queries> = Queries[Name]['value']
type Told<Name extends keyof Queries> = Queries[Name]['told']

export function adjusted<Name extends keyof Queries>(
  game: GameContext,
  owner: Seat,
  abilities: readonly Active[],
  column: Column | undefined,
  initial: Value<Name>,
  told?: Told<Name>,
  isShown = false,
): Value<Name> {
  if (!column) return initial
  let value = initial
  for (const active of abilities) {
    const adjust = column[active.number] as QueryHooks[Name]
    if (!adjust || silencerOf(game, owner, active)) continue
    const next = adjust(value, { game, owner, ownCard: active.card, ...told } as Owned & Told<Name>)
    if (isShown && next !== value && active.origin === 'character') showAbility(game, owner, active.ability.id)
    value = next
  }
  return value
}

/** A value as a player's abilities and the table's rules make it. */
export const query = <Name extends keyof Queries>(
  game: GameContext,
  owner: Seat,
  name: Name,
  initial: Value<Name>,
  told?: Told<Name>,
): Value<Name> => adjusted<Name>(game, owner, game.roster.of(owner), game.roster.hooks.queries.get(name), initial, told)

/** The same, and the table is shown each character who changes it. */
export const queryShown = <Name extends keyof Queries>(
  game: GameContext,
  owner: Seat,
  name: Name,
  initial: Value<Name>,
  told?: Told<Name>,
): Value<Name> =>
  adjusted<Name>(game, owner, game.roster.of(owner), game.roster.hooks.queries.get(name), initial, told, true)

/** A value that is the same for everyone. */
export const queryTable = <Name extends keyof Queries>(game: GameContext, name: Name, initial: Value<Name>) =>
  adjusted<Name>(game, game.state.turn.seat, game.roster.table(), game.roster.hooks.queries.get(name), initial)

/** The suit that a card counts as. No rule may read it from the card's id. */
export const suitOf = (game: GameContext, card: CardId): Suit => queryTable(game, 'suit', faceOf(card).suit)

export const isRed = (game: GameContext, card: CardId): boolean => ['H', 'D'].includes(suitOf(game, card))
