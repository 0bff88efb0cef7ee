import type { Moment, Play, Playing } from '../content/play'
import type { Card } from '../content/types'
import type { GameContext } from '../context'
import type { Action, CardId, CardKind, Reason, Seat, Source, Verb } from '../public'

/** An action that a play stands behind. Its targets and its price are worked out only when somebody looks. */
export class Offer implements Playing {
  /** What the card counts as, when a card is put down. */
  kind: Card | undefined
  /** The kinds of card that a ban sees in it. */
  kinds: readonly CardKind[] | undefined
  /** The ability that lets the card stand in for another. */
  allowedBy: Source | undefined
  isDescribed = false

  constructor(
    readonly game: GameContext,
    readonly player: Seat,
    readonly moment: Moment,
    readonly action: Action,
    readonly source: Source,
    readonly play: Play,
    readonly card: CardId | undefined = action.card,
  ) {}
}

/** What a question lists. */
export type Choice = Action | Offer

export const actionOf = (choice: Choice): Action => (choice instanceof Offer ? choice.action : choice)

/** An action with every field in place: objects of one shape are much faster to read. */
export const newAction = (verb: Verb, card: CardId | undefined, blocked?: Reason): Action => ({
  verb,
  card,
  character: undefined,
  source: undefined,
  pile: undefined,
  option: undefined,
  mode: undefined,
  blocked,
  warning: undefined,
  as: undefined,
  purpose: undefined,
  pay: undefined,
  price: undefined,
  targets: undefined,
  check: undefined,
  heals: undefined,
  cost: undefined,
})
