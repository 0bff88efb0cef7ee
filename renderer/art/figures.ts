import type { Suit } from '@shared/engine/public'
import { box, circle, flat, line, shape, star, transformed, type Drawing } from './drawing'
import { cutOut, type IconSource } from './icons'
import { isRed, SUIT_PATHS } from './suits'

/** CSS colours. `bulbs` replace the line around the frame. */
export interface EventInks {
  frame: string
  ground: string
  bulbs?: true
}

/** Where an event takes place, when its card is large enough for a scene. */
export type Setting = `${'town' | 'desert' | 'graves'}-${'day' | 'night'}` | 'stage'

export interface CardArt {
  /** Stands for the card where there is room for one colour only. */
  icon: IconSource
  /** The picture on the card, on a 100 × 100 grid. */
  figure: Drawing
  /** For an event whose deck has a look of its own. */
  inks?: EventInks
  setting?: Setting
  /** What the portrait shows of whoever has the card in play. It is also the sound of laying it. */
  onPortrait?: 'bars' | 'fuse'
}

export const plain = (icon: IconSource, ...over: Drawing[]): CardArt => ({ icon, figure: [cutOut(icon), over] })
export const staged = (icon: IconSource, ...figure: Drawing[]): CardArt => ({ icon, figure })

/** An icon with its centre at (x, y). Its paper margin stays the same at any size. */
export const placed = (
  icon: IconSource,
  x: number,
  y: number,
  size: number,
  degrees = 0,
  ...over: Drawing[]
): Drawing =>
  transformed(
    `translate(${x} ${y}) rotate(${degrees}) scale(${size / 100}) translate(-50 -50)`,
    cutOut(icon, 390 / size),
    over,
  )

export const flash = (x: number, y: number, radius: number): Drawing => [
  shape(star(x, y, radius, radius * 0.46, 10, 0.3), 'gold', 2),
  flat(star(x, y, radius * 0.54, radius * 0.24, 10, 0.3), 'cream'),
]

export const bullet = (x: number, y: number, degrees: number): Drawing =>
  transformed(
    `translate(${x} ${y}) rotate(${degrees})`,
    flat('M-74 0 4-5V5Z', 'paper'),
    shape(box(0, -7, 18, 14), 'gold', 2),
    shape('M18-7q11 0 17 7q-6 7-17 7Z', 'paper', 2),
  )

export const sights = (x: number, y: number): Drawing => [
  shape(circle(x, y, 14), 'gold', 2.5),
  line(`M${x} ${y - 19}v13m0 12v13M${x - 19} ${y}h13m12 0h13`),
]

export const pip = (suit: Suit, x: number, y: number, size: number, degrees = 0): Drawing =>
  transformed(
    `translate(${x} ${y}) rotate(${degrees}) scale(${size / 20}) translate(-10 -10)`,
    line(SUIT_PATHS[suit], 130 / size, 'paper'),
    flat(SUIT_PATHS[suit], isRed(suit) ? 'red' : 'ink'),
  )

/** A playing card that shows only its suit. */
export const smallCard = (suit: Suit, x: number, y: number, degrees: number): Drawing =>
  transformed(
    `translate(${x} ${y}) rotate(${degrees})`,
    shape(box(-13, -18, 26, 36), 'cream', 2.5),
    pip(suit, 0, 0, 15),
  )

export const sparkle = (x: number, y: number, radius: number): Drawing =>
  shape(star(x, y, radius, radius * 0.36, 4), 'gold', 1.8)

export const setIn = (setting: Setting, art: CardArt): CardArt => ({ ...art, setting })

/** Parts for a silhouette. */
export const wheel = (x: number, y: number, radius: number) => [
  circle(x, y, radius) + circle(x, y, radius - 4),
  star(x, y, radius + 0.5, 3, 8),
  circle(x, y, 4.5),
]
