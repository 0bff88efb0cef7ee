import {
  hasFace,
  kindOf,
  type Action,
  type CardId,
  type CardKind,
  type GameView,
  type Prompt,
} from '@shared/engine/public'
import type { Question, Suit } from '@shared/engine/public'
import { isCard } from '@shared/sets/facts'
import { isTrade } from './market/market'

// Where on the screen each action of a prompt begins.

const OPTION_SUITS: Partial<Record<string, Suit[]>> = {
  hearts: ['H'],
  diamonds: ['D'],
  clubs: ['C'],
  spades: ['S'],
  red: ['H', 'D'],
  black: ['S', 'C'],
}

/** The suits that an option stands for, if it is a suit or a colour. */
export const suitsOf = ({ option = '' }: Action): Suit[] | undefined => OPTION_SUITS[option]

/** The kind of card that an option names. */
export const namedKind = ({ option }: Action): CardKind | undefined => (option && isCard(option) ? option : undefined)

/** The action belongs to whatever asks the question, so there is nothing to pick up first. */
export const isAskedFor = ({ card, character }: Action, { source }: Question): boolean =>
  card ? kindOf(card) === source && !hasFace(card) : (character ?? source) === source

/** The cards in the middle of the screen: those on offer, or else those outside the hand that a question is about. */
export function spreadOf({ offer, me }: GameView, prompt: Prompt | undefined): CardId[] {
  const question = prompt?.question
  if (offer.cards.length || question?.shape !== 'cards') return offer.cards
  const asked = prompt?.actions.filter((action) => !isAskedFor(action, question)) ?? []
  const cards = asked.flatMap(({ card }) => card ?? [])
  return cards.some((card) => me?.hand.includes(card)) ? [] : [...new Set(cards)]
}

/** Whether an action has a place of its own on the screen, and so needs no tile beside the hand. */
export function hasOwnPlace(action: Action, view: GameView | undefined, prompt: Prompt | undefined): boolean {
  const { verb, card, option } = action
  if (verb === 'character' || option !== undefined || isTrade(action)) return true
  if (!card || !view || !prompt?.question) return false
  // A card in front of someone else belongs there, even while the player cannot pay to remove it.
  if (action.price && view.players.some(({ inPlay }, seat) => seat !== view.me?.seat && inPlay.includes(card)))
    return true
  const { question } = prompt
  return spreadOf(view, prompt).includes(card) || (question.shape !== 'answer' && isAskedFor(action, question))
}
