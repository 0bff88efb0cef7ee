import { emWidth, type Typeface } from '../ui/text-width'

// SVG text does not wrap or shrink, and HTML inside SVG breaks in Safari, so cards lay out their own words.

export interface TextBox {
  face: Typeface
  width: number
  height: number
  /** The largest font size to use. */
  size: number
  /** How far the letters may be narrowed before they are made smaller: 0.8 is by a fifth. */
  narrowest?: number
}

export interface SetText {
  size: number
  lines: string[]
  /** The horizontal scale to draw the lines at. */
  narrowing: number
}

export const LINE_HEIGHT = 1.1

/** Where a line may end: after a space, or after a Chinese character that no punctuation follows. */
const WORDS = /[「“]?[^\s\u2e80-\uffef]+[，。、：]?\s*|[「“]?[\u2e80-\uffef][，。、；：！？」”）・·]*\s*/g

const widthOf = (text: string, face: Typeface) => emWidth(text.trim(), face)

function wrap(text: string, face: Typeface, ems: number): string[] {
  const lines = ['']
  for (const word of text.match(WORDS) ?? []) {
    const last = lines.pop() ?? ''
    lines.push(...(last && widthOf(last + word, face) > ems ? [last, word] : [last + word]))
  }
  return lines.map((line) => line.trim())
}

const pausesIn = (lines: string[]) => lines.filter((line) => /[.,:?，：]$/.test(line)).length

/** The largest size at which the text fits the box, broken at its pauses, or else into lines of even length. */
export function typeset(text: string, { face, width, height, size, narrowest = 1 }: TextBox): SetText {
  let best: SetText = { size: 0, lines: [text], narrowing: 1 }
  for (let ems = widthOf(text, face) + 0.25; ems > 1; ems -= 0.25) {
    const lines = wrap(text, face, ems)
    const widest = Math.max(...lines.map((line) => widthOf(line, face)))
    const fitting = Math.min(size, width / narrowest / widest, height / (lines.length * LINE_HEIGHT))
    const isNeater =
      fitting === best.size && lines.length === best.lines.length && pausesIn(lines) >= pausesIn(best.lines)
    if (fitting > best.size || isNeater)
      best = { size: fitting, lines, narrowing: Math.min(1, width / widest / fitting) }
  }
  return best
}
