import type { QuestionKind, Take } from './prompt'
import type { CardId, CardKind, CharacterId, CheckPattern, Role, Seat, SetId } from './terms'

/** `offer` holds the cards in flight: a store, a check, a look at the deck. */
export type Place = { zone: 'deck' | 'discard' | 'offer' } | { zone: 'hand' | 'play'; seat: Seat }

export const CARD_MOVEMENTS = [
  'deal', // the first hand
  'draw', // into a hand, from the deck or the discard pile
  'show', // a draw that everyone sees
  'reward', // for a kill
  'offer', // from the deck to the offer
  'pick', // from the offer to a hand
  'return', // from the offer to the deck
  'checked', // from the offer to the discard pile
  'steal', // from a player to the hand of `by`
  'destroy', // from a player to the discard pile, forced by `by`
  'pay', // the price of a card or an ability
  'limit', // over the hand limit
  'replace', // the old weapon
  'spent', // a card in play that has done its work
  'pass-on', // a card in play that moves to the next player
  'penalty', // a Sheriff's, for killing a Deputy
  'lost', // an eliminated player's cards, to the discard pile
  'inherit', // an eliminated player's cards, to a hand
] as const
export type CardMovement = (typeof CARD_MOVEMENTS)[number]

type Source = CardKind | CharacterId

/** What happened, as data. Only the fields marked "secret" differ between viewers. */
export type GameEvent =
  | { type: 'start'; seats: number; deck: number; mode: string; sets: SetId[] }
  /** Secret: `role`, unless the mode deals it face up, which `open` says. */
  | { type: 'role'; seat: Seat; role?: Role; open?: true }
  | { type: 'character'; seat: Seat; character: CharacterId; life: number }
  | { type: 'turn'; seat: Seat }
  /** A card is played from the hand or used from play, in a turn or as the `answer` to a question. */
  | {
      type: 'play'
      seat: Seat
      card: CardId
      from: Place
      to: Place
      as?: CardKind
      target?: Seat
      take?: Take
      answer?: QuestionKind
    }
  /** Secret: `cards`. Taking from the discard pile `uncovers` its next card. */
  | {
      type: 'cards'
      why: CardMovement
      from: Place
      to: Place
      count: number
      cards?: CardId[]
      by?: Seat
      uncovers?: CardId
    }
  /** The discard pile becomes the deck. */
  | { type: 'shuffle'; count: number }
  | { type: 'ability'; seat: Seat; character: CharacterId; target?: Seat }
  /** The player has another character's ability, or with `null` has it no longer. */
  | { type: 'borrow'; seat: Seat; character: CharacterId | null }
  /** An attack reaches its target, who may now answer it. */
  | { type: 'attack'; kind: 'shot' | 'raid' | 'duel'; by: Seat; target: Seat; source: Source }
  | { type: 'dodged'; kind: 'shot' | 'raid'; by: Seat; target: Seat; source: Source }
  | { type: 'pass'; seat: Seat; question: QuestionKind }
  /** `card` is absent when both piles were empty. `lucky` is whether it came out as the player hoped. */
  | { type: 'check'; seat: Seat; source: Source; pattern: CheckPattern; card?: CardId; lucky: boolean }
  | { type: 'skipped'; seat: Seat; source: Source }
  /** `life` is what is left, and can be below zero. */
  | { type: 'damage'; seat: Seat; amount: number; life: number; source: Source; by?: Seat }
  | { type: 'heal'; seat: Seat; amount: number; life: number; source: Source }
  | { type: 'eliminated'; seat: Seat; role: Role; by?: Seat }
  | { type: 'over'; winners: Seat[]; roles: Role[] }

export type EventType = GameEvent['type']
export type EventOf<Type extends EventType> = Extract<GameEvent, { type: Type }>

/** Whether a card was played to answer a question, and not by choice in its player's turn. */
export const isAnswer = ({ answer }: EventOf<'play'>): boolean => answer !== undefined && answer !== 'play'
