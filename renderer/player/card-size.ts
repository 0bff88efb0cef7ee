import type { CardForm } from '../art/card-layout'

/** Widths, in card heights. */
export const CARD_WIDTH = 200 / 280
export const SLIM_WIDTH = 132 / 280

/** From this height on, the meaning printed on a card can be read. */
const READABLE = 160

export const formFor = (height: number): CardForm => (height >= READABLE ? 'full' : 'titled')
