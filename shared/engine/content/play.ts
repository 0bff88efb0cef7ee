import type { GameContext } from '../context'
import type { Effects } from '../frame'
import type { CardId, CardKind, Purpose, QuestionKind, Reason, Seat, Source, Take, Warning } from '../public'

/** When a card is played or an ability used. */
export interface Moment {
  /** The engine has `play`, `dodge`, `rescue` and `any-time`. A set's question can bring another. */
  name: string
  /** The kind of question that is answered. */
  answer?: QuestionKind
  /** What the player answers, and whose it is. */
  source?: Source
  by?: Seat
  /** The player has answered the same threat before. */
  again?: boolean
  /** Another player makes them do it, so it counts against no limit. */
  forced?: true
}

export function momentOf(name: string, answer?: QuestionKind, source?: Source, by?: Seat, again?: boolean): Moment {
  return { name, answer, source, by, again, forced: undefined }
}

export interface Playing {
  game: GameContext
  player: Seat
  /** The kind of card, the character or the rule. */
  source: Source
  /** The card whose suit counts. Absent for an ability. */
  card?: CardId
  moment: Moment
}

export interface Aimed extends Playing {
  /** The player themselves, when the play is not aimed. */
  target: Seat
  also: readonly Seat[]
  take: Take
  pay: readonly CardId[]
}

export interface Aim {
  /** Any distance, when absent. */
  within?: 'reach' | number
  orSelf?: true
  /** It aims at those who are out of play, and at nobody else. */
  atTheDead?: true
  /** Only the seats that the player plays come into question. */
  ownSeats?: true
  /** The one seat that comes into question. */
  only?(context: Playing): Seat | undefined
  /** The move also names one of the target's cards: any that can be lost, or one of those listed. */
  takes?: true | ((context: Playing, target: Seat) => Take[])
  /** The further targets that go with this one. `legal` are all the first targets. */
  also?(context: Playing, target: Seat, legal: Seat[]): { from: Seat[]; least: number; most: number }
  ignoresImmunity?: true
  blocked?(context: Playing, target: Seat): Reason | undefined
  warning?(context: Playing, target: Seat): Warning | undefined
}

/** Hand cards that go with a play. */
export interface Payment {
  count: number
  /** Any number up to this will do. */
  most?: number
  fits?(context: Playing, card: CardId): boolean
  /** The play's effect moves them itself. Otherwise they are discarded first. */
  movedByEffect?: true
  /** An immunity goes by these cards, and not by the one played. */
  countsForSuit?: true
}

/** One way to play a card or use an ability. */
export interface Play {
  aim?: Aim
  pay?: Payment
  price?: { counter: string; amount: number }
  perTurn?: number
  /** The kind of card whose limit it uses up, if not its own. */
  countsAs?: CardKind
  /** The kinds of card that an ability uses, for a ban to see. */
  uses?: readonly CardKind[]
  purpose?: Purpose
  /** As an answer, it ends the whole threat. */
  cancels?: true
  /** The life that it gives its player, as printed. */
  heals?(context: Playing): number
  /** It may depend on public facts alone. */
  blocked?(context: Playing): Reason | undefined
  warning?(context: Playing): Warning | undefined
  effect?(context: Aimed): Effects
}

/** In place of a moment: how a card is laid by a player who has several seats to lay it on. */
export const ON_AN_OWN_SEAT = 'on-an-own-seat'

/** The ways to play a card, by the name of the moment. */
export type Plays = Partial<Record<string, Play>>
