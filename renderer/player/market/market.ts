import type { Action, Prompt } from '@shared/engine/public'

/** A priced action on a card that is not the player's own: goods for sale, or a card in front of someone else. */
export const isTrade = ({ verb, card, price, targets }: Action): boolean =>
  !!price && (verb === 'buy' || !!targets?.some(({ take }) => take?.some((each) => each === card)))

export const tradesIn = (prompt: Prompt | undefined): Action[] => prompt?.actions.filter(isTrade) ?? []

/** How many different cards the player can pay for now. */
export const affordableIn = (prompt: Prompt | undefined): number =>
  new Set(tradesIn(prompt).flatMap(({ card, blocked }) => (blocked ? [] : card))).size
