import { graphemesOf, shortened } from '../ui/shorten'
import { emWidth } from '../ui/text-width'

/** The smallest sizes at which each face can be read from the sofa. */
const LEAST_PX = { slab: 30, text: 24 }

/** Only a row of emoji is wide enough to need the smaller of these, and it can still be made out. */
const BROKEN_PX = [24, 22, 20]

/** Whether the pieces, none of them broken, fill at most two lines. */
function fitsTwoLines(pieces: string[], ems: number): boolean {
  const overflow = pieces.findIndex(
    (_, at) =>
      emWidth(
        pieces
          .slice(0, at + 1)
          .join('')
          .trimEnd(),
      ) > ems,
  )
  return overflow < 0 || emWidth(pieces.slice(overflow).join('')) <= ems
}

/** A long name takes a narrower face, then a second line, and is shortened only if it still does not fit. */
export function nameStyle(name: string, width: number, others: readonly string[]) {
  const ems = width / LEAST_PX.text
  if (emWidth(name, 'slab') * LEAST_PX.slab <= width) return { style: 'slab', text: name }
  if (emWidth(name) <= ems) return { style: 'narrow', text: name }
  if (fitsTwoLines(name.match(/\S+\s*/g) ?? [], ems)) return { style: 'wrapped', text: name }
  const px = BROKEN_PX.find((px) => fitsTwoLines(graphemesOf(name), width / px))
  if (px) return { style: 'broken', text: name, px }
  return { style: 'broken', text: shortened(name, (text) => fitsTwoLines(graphemesOf(text), ems), others) }
}
