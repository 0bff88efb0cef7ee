import type { Action, Prompt } from '@shared/engine/public'

/** A purchase, or paying to do something to a card that is not its own use, such as removing another player's. */
export const isTrade = ({ verb, mode, price }: Action): boolean =>
  !!price && (verb === 'buy' || (verb === 'use' && mode !== undefined))

export const tradesIn = (prompt: Prompt | undefined): Action[] => prompt?.actions.filter(isTrade) ?? []

/** How many different cards the player can pay for now. */
export const affordableIn = (prompt: Prompt | undefined): number =>
  new Set(tradesIn(prompt).flatMap(({ card, blocked }) => (blocked ? [] : card))).size
