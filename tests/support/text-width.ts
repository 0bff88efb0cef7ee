import { openSync } from 'fontkit'

// Stands in for renderer/ui/text-width.ts where there is no canvas, with the widths in the same font files.

const open = (name: string, weight: number) =>
  openSync(`node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff`)
const FONTS = { text: open('barlow-semi-condensed', 600), slab: open('alfa-slab-one', 400), poster: open('rye', 400) }

/** What these fonts lack is Chinese, which is one em wide. */
export function emWidth(text: string, face = 'text'): number {
  const font = FONTS[face]
  return font
    .glyphsForString(text)
    .reduce((sum, { id, advanceWidth }) => sum + (id ? advanceWidth / font.unitsPerEm : 1), 0)
}
