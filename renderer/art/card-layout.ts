import type { TextBox } from './typeset'

export type CardForm = 'titled' | 'full' | 'shelf' | 'slim' | 'tiny' | 'bare'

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
  // A full card that is read from across a room.
  shelf: {
    width: 200,
    pictureHeight: 122,
    figure: { x: 98, y: 64, size: 100 },
    indexSize: 27,
    title: { face: 'poster', y: 157, width: 158, height: 32, size: 27, narrowest: 0.88 },
    meaning: { face: 'text', y: 218, width: 162, height: 86, size: 24, narrowest: 0.88 },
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

export type EventForm = 'strip' | 'poster' | 'tile'

interface EventLayout {
  width: number
  height: number
  /** The width of the frame. */
  border: number
  /** It begins in the frame's top left corner. */
  picture: { width: number; height: number }
  figureSize: number
  /** The middle of the words. */
  wordsX: number
  title: PlacedText
  meaning?: PlacedText
}

/** An event lies on its side. A strip has its picture to the left of its words, and the others above them. */
export const EVENT_LAYOUTS: Record<EventForm, EventLayout> = {
  strip: {
    width: 436,
    height: 192,
    border: 18,
    picture: { width: 126, height: 156 },
    figureSize: 104,
    wordsX: 281,
    title: { face: 'poster', y: 56, width: 252, height: 50, size: 38, narrowest: 0.85 },
    meaning: { face: 'text', y: 126, width: 256, height: 84, size: 27, narrowest: 0.92 },
  },
  poster: {
    width: 1070,
    height: 640,
    border: 35,
    picture: { width: 1000, height: 400 },
    figureSize: 300,
    wordsX: 535,
    title: { face: 'poster', y: 488, width: 930, height: 100, size: 88, narrowest: 0.9 },
    meaning: { face: 'text', y: 570, width: 950, height: 50, size: 42, narrowest: 0.92 },
  },
  tile: {
    width: 270,
    height: 190,
    border: 14,
    picture: { width: 242, height: 112 },
    figureSize: 90,
    wordsX: 135,
    title: { face: 'poster', y: 151, width: 228, height: 46, size: 32, narrowest: 0.78 },
  },
}
