import { shallowRef } from 'vue'

export type Typeface = 'text' | 'slab' | 'poster'

/** Large, so that rounding does not show in the result. */
const SAMPLE_PX = 100

let pen: CanvasRenderingContext2D | null
const families: Partial<Record<Typeface, string>> = {}
/** Replaced when a font arrives, so that whatever was laid out in its stand-in is measured again. */
const widths = shallowRef(new Map<string, number>())
let isAwaitingFonts = false

async function forgetWhenFontsArrive(): Promise<void> {
  isAwaitingFonts = true
  await document.fonts.ready
  isAwaitingFonts = false
  widths.value = new Map()
}

function measure(text: string, face: Typeface): number {
  pen ??= document.createElement('canvas').getContext('2d')
  if (!pen) throw new Error('This browser has no canvas to measure text with')
  families[face] ??= getComputedStyle(document.documentElement).getPropertyValue(`--font-${face}`)
  pen.font = `700 ${SAMPLE_PX}px ${families[face]}`
  const { width } = pen.measureText(text)
  if (document.fonts.status === 'loading' && !isAwaitingFonts) void forgetWhenFontsArrive()
  return width / SAMPLE_PX
}

/** The width of one line of text, in em. */
export function emWidth(text: string, face: Typeface = 'text'): number {
  const key = `${face} ${text}`
  const width = widths.value.get(key) ?? measure(text, face)
  widths.value.set(key, width)
  return width
}
