import type { TextBox } from './typeset'

export type CardForm = 'titled' | 'full' | 'slim' | 'tiny' | 'bare'

/** A text box, with the height on the card of its middle. */
export type PlacedText = TextBox & { y: number }

interface CardLayout {
  width: number
  pictureHeight: number
  /** Its centre and size, within the picture. */
  figure: { x: number; y: number; size: number }
  indexSize: number
  title?: PlacedText
  meaning?: PlacedText
}

export const CARD_LAYOUTS: Record<CardForm, CardLayout> = {
  titled: {
    width: 200,
    pictureHeight: 196,
    figure: { x: 86, y: 112, size: 130 },
    indexSize: 30,
    title: { face: 'poster', y: 238, width: 158, height: 53, size: 36, narrowest: 0.78 },
  },
  full: {
    width: 200,
    pictureHeight: 156,
    figure: { x: 90, y: 84, size: 114 },
    indexSize: 27,
    title: { face: 'poster', y: 191, width: 158, height: 32, size: 27, narrowest: 0.88 },
    meaning: { face: 'text', y: 234, width: 158, height: 50, size: 17, narrowest: 0.92 },
  },
  slim: {
    width: 132,
    pictureHeight: 186,
    figure: { x: 51, y: 120, size: 90 },
    indexSize: 34,
    title: { face: 'text', y: 233, width: 108, height: 68, size: 31, narrowest: 0.66 },
  },
  // A slim card on a small phone, whose title takes more of it so as to stay legible.
  tiny: {
    width: 132,
    pictureHeight: 168,
    figure: { x: 54, y: 122, size: 80 },
    indexSize: 40,
    title: { face: 'text', y: 224, width: 106, height: 82, size: 37, narrowest: 0.55 },
  },
  bare: { width: 200, pictureHeight: 250, figure: { x: 86, y: 166, size: 132 }, indexSize: 48 },
}

/** An event lies on its side, with its picture to the left of its words. */
export const EVENT_LAYOUT = {
  width: 436,
  height: 192,
  title: { face: 'poster', y: 56, width: 252, height: 50, size: 38, narrowest: 0.85 },
  meaning: { face: 'text', y: 126, width: 256, height: 84, size: 27, narrowest: 0.92 },
} as const
