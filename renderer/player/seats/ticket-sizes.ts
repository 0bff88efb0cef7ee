import { clamp } from '@vueuse/core'
import type { Size } from './ring'

/** No text is smaller, in pixels. */
export const LEAST_TEXT = 13

const PADDING = 11

/** How a phone's seat shares out its room, in pixels. */
export function ticketSizes({ width, height: row }: Size) {
  const em = clamp(Math.min(width / 9.6, row / 5.6), LEAST_TEXT, 22)
  // Five cards in play fit side by side, one of them a gun with its number.
  const chip = Math.floor(clamp(Math.min(row * 0.25, (width - 20) / 5), 16, em * 1.7))
  const height = Math.min(row - chip - clamp((row - 56) / 4, 3, 8), em * 5)
  const medal = Math.max(0, Math.min(height - em * 1.2 - 2, width - PADDING - em * 5.4))
  const nameWidth = width - PADDING - medal
  return {
    ...{ em, chip, height, medal, nameWidth },
    chips: Math.max(2, Math.floor((width - 14) / (chip + 1))),
    bullets: Math.floor((nameWidth - em * 2.1) / (em * 0.6)),
  }
}
