import { kindOf, type Action, type CardId, type Prompt } from '@shared/engine/public'
import type { GameUpdate } from '@shared/protocol'
import { cardFacts } from '@shared/sets/facts'

export const priceOf = (game: Pick<GameUpdate, 'prices'> | null | undefined, card: CardId): number | undefined =>
  game?.prices?.[card] ?? cardFacts(kindOf(card))?.price

/** A purchase, or paying to do something to a card that is not its own use, such as removing another player's. */
export const isTrade = ({ verb, mode, price }: Action): boolean =>
  !!price && (verb === 'buy' || (verb === 'use' && mode !== undefined))

export const tradesIn = (prompt: Prompt | undefined): Action[] => prompt?.actions.filter(isTrade) ?? []

/** How many different cards the player can pay for now. */
export const affordableIn = (prompt: Prompt | undefined): number =>
  new Set(tradesIn(prompt).flatMap(({ card, blocked }) => (blocked ? [] : card))).size
