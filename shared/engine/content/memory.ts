import type { GenericSchema } from 'valibot'
import type { GameContext } from '../context'
import { withEntry } from '../public'
import type { StoredMemory } from './types'

export interface Memory<Value> extends StoredMemory {
  get(game: GameContext): Value | undefined
  set(game: GameContext, value: Value | undefined): void
}

/**
 * A fact that an ability keeps for the game, or until the next turn begins. It is saved, and reaches no screen. It must
 * follow from what the whole table has seen. List it in the ability's `memories`.
 */
export function memory<Value>(
  id: string,
  lasts: 'game' | 'turn',
  schema: GenericSchema<unknown, Value>,
): Memory<Value> {
  const holder = ({ state }: GameContext) => (lasts === 'turn' ? state.turn : state)
  return {
    id,
    schema,
    get: (game) => holder(game).memory?.[id] as Value | undefined,
    set(game, value) {
      holder(game).memory = withEntry(holder(game).memory, id, value)
    },
  }
}
