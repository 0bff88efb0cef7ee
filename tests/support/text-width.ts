import { openSync } from 'fontkit'
import { fontFile, TYPEFACES } from '../../scripts/generate/typefaces'

// Stands in for renderer/ui/text-width.ts where there is no canvas, with the widths in the same font files.

const FONTS = Object.fromEntries(
  Object.entries(TYPEFACES).map(([face, { latin, cyrillic }]) => [
    face,
    [
      fontFile(latin, 'latin', 'woff'),
      fontFile(latin, 'latin-ext', 'woff'),
      fontFile(cyrillic, 'cyrillic', 'woff'),
    ].map((file) => openSync(file)),
  ]),
)

function widthIn(face: string, letter: string): number | undefined {
  const code = letter.codePointAt(0)
  const font = FONTS[face].find((one) => one.hasGlyphForCodePoint(code))
  return font && font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm
}

/** A letter that the build puts together is as wide as its plain one. What is left is Chinese, which is one em wide. */
export const emWidth = (text: string, face = 'text'): number =>
  [...text].reduce((sum, letter) => sum + (widthIn(face, letter) ?? widthIn(face, letter.normalize('NFD')[0]) ?? 1), 0)
