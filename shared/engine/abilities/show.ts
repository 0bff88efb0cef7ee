import { emit, type GameContext } from '../context'
import { field, frameKind } from '../frame'
import type { CharacterId, Seat, Source } from '../public'

/** Shows the table that a character's ability is at work. */
export function showAbility(game: GameContext, seat: Seat, character: CharacterId, target?: Seat): void {
  emit(game, { type: 'ability', seat, character, target })
}

/** Shows the table that a card or a standing rule is at work for a player. */
export function showEffect(game: GameContext, seat: Seat, source: Source, target?: Seat): void {
  emit(game, { type: 'effect', seat, source, target })
}

/** Shows an ability when its turn comes. `character` can also be a card or a rule. */
export const announce = frameKind(
  'announce',
  { character: field.id },
  {
    resolve: (game, { seat, character }) =>
      (game.rules.isCharacter(character) ? showAbility : showEffect)(game, seat, character),
  },
)
