import type { Suit } from '@shared/engine/public'
import type { InjectionKey, Ref } from 'vue'

/** On a 20 × 20 grid. Phones would draw the suit characters as emoji. */
export const SUIT_PATHS: Record<Suit, string> = {
  H: 'M10 19C3 13 0 10 0 6a5.2 5.2 0 0 1 10-2a5.2 5.2 0 0 1 10 2c0 4-3 7-10 13Z',
  D: 'M10 0l8 10-8 10-8-10Z',
  S: 'M10 0C4 6 1 8 1 12a4.2 4.2 0 0 0 8 2l-3 6h8l-3-6a4.2 4.2 0 0 0 8-2c0-4-3-6-9-12Z',
  C: 'M10 0a4.6 4.6 0 0 0-3.5 7.5A4.6 4.6 0 1 0 9 13.5L6.5 20h7L11 13.5a4.6 4.6 0 1 0 2.5-6A4.6 4.6 0 0 0 10 0Z',
}

/** What each printed suit counts as, while a rule changes any. The cards under its provider show that instead. */
export const COUNTED_SUITS: InjectionKey<Readonly<Ref<Record<Suit, Suit> | undefined>>> = Symbol('counted suits')

export const isRed = (suit: Suit): boolean => suit === 'H' || suit === 'D'
