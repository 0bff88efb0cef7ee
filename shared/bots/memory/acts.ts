import type { Aim, Card, RuleBook } from '../../engine/knowledge-kit'
import { isAnswer, type Board, type CardId, type EventOf, type GameEvent, type Seat } from '../../engine/public'

/** What a move did to the player whom it was aimed at. `greed` is taking a card in place of a draw. */
export type Effect = 'attack' | 'take' | 'trap' | 'greed' | 'help'

export interface Act {
  actor: Seat
  target: Seat
  effect: Effect
  /** False for what reaches everyone alike. */
  isAimed: boolean
  within?: Aim['within']
  /** What was taken lay in play. */
  isFromPlay?: boolean
}

type Move = Omit<Act, 'effect' | 'target'> & { target?: Seat; isGreed?: boolean }

/** How far a card's move can be aimed. */
export const withinOf = ({ fromHand, fromPlay }: Card, isFromHand: boolean): Aim['within'] =>
  (isFromHand ? fromHand : fromPlay).play?.aim?.within

/** Reads who harmed or helped whom from what followed each move. It knows no card by its name. */
export class ActReader {
  /** The move whose effects are happening. */
  private move: Move | undefined
  /** Who made a choice in the event before this one. */
  private chooser: Seat | undefined

  constructor(private readonly rules: RuleBook) {}

  /** `board` is the one before the event. */
  read(event: GameEvent, board: Board): Act | undefined {
    const { chooser } = this
    this.chooser = event.type === 'choice' ? event.seat : undefined
    switch (event.type) {
      case 'turn':
        return (this.move = undefined)
      case 'play':
        // A play that another player has named says nothing of the one who must make it.
        if (chooser !== undefined && chooser !== event.seat && !isAnswer(event)) return (this.move = undefined)
        return this.readPlay(event)
      case 'ability':
        return void (event.seat === board.turn && this.readAbility(event))
      case 'effect':
        if (event.seat === board.turn && event.target !== undefined) {
          this.move = { actor: event.seat, target: event.target, isAimed: true }
        }
        return undefined
      case 'attack':
        return event.by === this.move?.actor ? this.had('attack', event.target) : undefined
      case 'damage':
        return event.by === this.move?.actor && this.move?.isAimed ? this.had('attack', event.seat) : undefined
      case 'heal':
      case 'presence':
        return this.had('help', event.seat)
      case 'cards':
        return this.readCards(event, board)
    }
  }

  private isTrap(card: CardId | undefined): boolean {
    return card !== undefined && this.rules.card(card).purpose === 'trap'
  }

  private readPlay(event: EventOf<'play'>): Act | undefined {
    const { seat: actor, card, as, target, from, to } = event
    const kind = as === undefined ? this.rules.card(card) : this.rules.kind(as)
    if (isAnswer(event)) {
      const isHelp = target !== undefined && target !== actor && (kind.purpose === 'heal' || kind.purpose === 'defend')
      return isHelp ? { actor, target, effect: 'help', isAimed: true } : undefined
    }
    const within = withinOf(kind, from.zone === 'hand')
    this.move = { actor, target, within, isAimed: target !== undefined }
    return to.zone === 'play' ? this.had(this.isTrap(card) ? 'trap' : 'help', to.seat) : undefined
  }

  private readAbility({ seat: actor, character, target }: EventOf<'ability'>): void {
    const { use } = this.rules.character(character)
    if (target === undefined && !use) return
    this.move = { actor, target, within: use?.aim?.within, isAimed: target !== undefined, isGreed: !use }
  }

  private readCards({ why, from, to, by, cards }: EventOf<'cards'>, { turn }: Board): Act | undefined {
    if (why === 'buy' && turn !== undefined) {
      // No event names the target of what is bought, so it is whoever the first effect reaches.
      this.move = { actor: turn, isAimed: true }
      return to.zone === 'play' && this.isTrap(cards?.[0]) ? this.had('trap', to.seat) : undefined
    }
    if ((why !== 'steal' && why !== 'destroy') || !('seat' in from) || by !== this.move?.actor) return undefined
    if (from.zone === 'play' && this.isTrap(cards?.[0])) return this.had('help', from.seat)
    const act = this.had(this.move?.isGreed ? 'greed' : 'take', from.seat)
    return act && { ...act, isFromPlay: from.zone === 'play' }
  }

  /** An aimed move is judged by its first effect on its target. */
  private had(effect: Effect, target: Seat): Act | undefined {
    if (!this.move) return undefined
    const { actor, within, isAimed, target: aimedAt = target } = this.move
    if (target === actor || target !== aimedAt) return undefined
    if (isAimed) this.move = undefined
    return { actor, target, effect, isAimed, within }
  }
}
