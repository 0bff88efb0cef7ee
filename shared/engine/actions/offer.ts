import type { Moment, Play, Playing } from '../content/play'
import type { Card } from '../content/types'
import type { GameContext } from '../context'
import type { Action, CardId, CardKind, Reason, Seat, Source, Verb } from '../public'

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
  lucky: undefined,
  heals: undefined,
  cost: undefined,
})

export const fullAction = (action: Action): Action => Object.assign(newAction(action.verb, undefined), action)

/** An action that a play stands behind. Its targets and its price are worked out only when somebody looks. */
export class Offer implements Playing {
  /** What the card counts as, when a card is put down. */
  declare kind: Card | undefined
  /** The kinds of card that a ban sees in it. */
  declare kinds: readonly CardKind[] | undefined
  /** The ability that lets the card stand in for another. */
  declare allowedBy: Source | undefined
  declare isDescribed: boolean
  declare readonly game: GameContext
  declare readonly player: Seat
  declare readonly moment: Moment
  declare readonly source: Source
  declare readonly play: Play
  declare readonly card: CardId | undefined
  declare private made: Action | undefined

  /** Without an `action`, it plays `card` from the hand. */
  constructor(
    game: GameContext,
    player: Seat,
    moment: Moment,
    action: Action | undefined,
    source: Source,
    play: Play,
    card = action?.card,
  ) {
    this.game = game
    this.player = player
    this.moment = moment
    this.made = action
    this.source = source
    this.play = play
    this.card = card
    this.kind = this.kinds = this.allowedBy = undefined
    this.isDescribed = false
  }

  get action(): Action {
    return (this.made ??= newAction('play', this.card))
  }
}

/** What a question lists. */
export type Choice = Action | Offer

export const actionOf = (choice: Choice): Action => (choice instanceof Offer ? choice.action : choice)
