import type { Board } from './board'
import type { House } from './house'
import type { Prompt, Question } from './prompt'
import type { CardId, Role, Seat, SetId, Source, Suit, TableOptions } from './terms'

/** What only one player knows or can do. */
export interface OwnView {
  seat: Seat
  /** Absent in a mode with no roles. */
  role?: Role
  hand: CardId[]
  /** From this player to each seat; 0 for their own and for the dead. */
  distances: number[]
  reach: number
  /** How many cards the player could keep if the turn ended now. */
  handLimit: number
  prompt?: Prompt
  /** The attack on everyone that has not reached this player yet. An answer can be held for it. */
  upcoming?: Prompt
}

/** All that one viewer may know. */
export interface GameView extends Board {
  mode: string
  sets: SetId[]
  options: TableOptions
  /** The optional rules that the table has switched on. */
  variants?: string[]
  house?: House
  /** The suit that each printed suit counts as, while a rule changes any. */
  suits?: Record<Suit, Suit>
  /** Who must act: one seat, several while characters are picked, none when the game is over. */
  waiting: Seat[]
  question?: Question
  /** A rule in force that the people judge, and who can be reported under it now. */
  judged?: { source: Source; seats: Seat[] }
  me?: OwnView
}
