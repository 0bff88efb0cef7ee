import type { Ability, Character, Owned, QueryName, Windows } from './content/types'
import { frameKind, field, type Effects } from './frame'
import type { CardId, CharacterId, Seat } from './public'
import type { Frame } from './state'
import { emit, playerAt, type Table } from './table'

// Abilities are worked out from the state each time, so borrowing one or switching one off is only a filter here.

const NONE: readonly Character[] = []

export function charactersOf(game: Table, seat: Seat): readonly Character[] {
  const { character, borrowed } = playerAt(game, seat)
  if (character === undefined) return NONE
  const own = game.rules.character(character)
  return borrowed === undefined ? [own] : [own, game.rules.character(borrowed)]
}

/** The character in whose turn the cards in front of this player have no effect. */
export function switchedOffBy(game: Table, seat: Seat): CharacterId | undefined {
  const active = game.state.turn.seat
  if (active === seat) return undefined
  return charactersOf(game, active).find(({ switchesOffOthers }) => switchesOffOthers)?.id
}

/** The character that keeps another player's card off this player. */
export const immunity = (game: Table, seat: Seat, card: CardId): CharacterId | undefined =>
  charactersOf(game, seat).find(({ immuneTo }) => immuneTo?.(card))?.id

/** Shows the table that an ability is at work. */
export function flash(game: Table, seat: Seat, character: CharacterId, target?: Seat): void {
  emit(game, target === undefined ? { type: 'ability', seat, character } : { type: 'ability', seat, character, target })
}

export const announce = frameKind(
  'announce',
  { character: field.id },
  { resolve: (game, { seat, character }) => flash(game, seat, character) },
)

interface Asked {
  source?: string
  /** Flashes a character's ability if it changes the value. */
  shown?: true
}

export function query(game: Table, owner: Seat, name: QueryName, initial: number, asked?: Asked): number {
  const adjusters = game.rules.queries[name]
  if (!adjusters) return initial
  const { character, borrowed, inPlay } = playerAt(game, owner)
  const source = asked?.source
  let value = initial
  // The player's own character, then the borrowed one. This is the engine's hottest loop, so it builds no list.
  for (let id = character; id !== undefined; id = id === borrowed ? undefined : borrowed) {
    const adjusted = adjusters.get(id)?.(value, { game, owner, source }) ?? value
    if (asked?.shown && adjusted !== value) flash(game, owner, id)
    value = adjusted
  }
  for (const card of inPlay) {
    const adjust = adjusters.get(card)
    if (adjust && !switchedOffBy(game, owner)) value = adjust(value, { game, owner, source })
  }
  return value
}

/** What a player's character, and then their cards in play, do at this moment. */
export function triggered<Name extends keyof Windows>(
  game: Table,
  owner: Seat,
  name: Name,
  told: Windows[Name],
): Effects {
  const effectsOf = ({ triggers }: Ability) => triggers?.[name]?.({ game, owner, ...told } as Owned & Windows[Name])
  const frames: Frame[] = []
  for (const character of charactersOf(game, owner)) {
    const effects = effectsOf(character)
    if (effects?.length) frames.push(announce({ seat: owner, character: character.id }), ...effects)
  }
  for (const card of playerAt(game, owner).inPlay) {
    const kind = game.rules.card(card)
    if (kind.triggers?.[name] && !switchedOffBy(game, owner)) frames.push(...(effectsOf(kind) ?? []))
  }
  return frames
}
