import type { Colour, Role, Suit, TableOptions } from '@shared/engine/public'
import type { KnownCard, KnownCharacter, KnownSet } from '@shared/sets/facts'

interface Named {
  name: string
  /** One line, for a player who has never seen the thing. */
  meaning: string
}

/** `rules` is shown after `meaning`, and so does not repeat it. */
type Explained = Named & { rules: string }

/** What the English words for the game must cover. The other languages must match the English. */
export interface Content {
  card: Record<KnownCard, Explained>
  character: Record<KnownCharacter, Explained>
  colour: Record<Colour, Named>
  role: Record<
    Role,
    Record<'name' | 'count' | 'goal' | 'rules', string> & { goalOfThree?: string; goalOfEight?: string }
  >
  mode: { three: string }
  set: Record<KnownSet, Named>
  option: { [Name in keyof TableOptions]: { name: string; values: Record<TableOptions[Name], Named> } }
  suit: Record<Suit, string>
  ui: Record<string, string>
}
