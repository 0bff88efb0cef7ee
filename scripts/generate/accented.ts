// The headline font lacks most Czech and Hungarian letters, but has their parts. This puts them together.
import { readFileSync } from 'node:fs'
import opentype, { type Glyph, type PathCommand } from 'opentype.js'
import { fontFile, type Source } from './typefaces'

export const ACCENTED = 'ČčĎďĚěŇňŘřŠšŤťŮůŽžŐőŰű'

/** For each combining mark, the letter that lends it, and where its copies go: in em from the letter's middle. */
const MARKS: Record<string, { lender: string; at: number[] }> = {
  '\u030c': { lender: 'ř', at: [0] },
  '\u030a': { lender: 'å', at: [0] },
  '\u030b': { lender: 'ú', at: [-0.06, 0.15] },
}
/** These have no room for a caron, and take an apostrophe: how far it overlaps the letter, and rises, in em. */
const APOSTROPHES: Record<string, { overlap: number; rise: number }> = {
  ď: { overlap: 0.09, rise: 0.04 },
  ť: { overlap: 0.15, rise: 0.13 },
}

const moved = (commands: PathCommand[], right: number, up = 0): PathCommand[] =>
  commands.map((command) => {
    const shifted = Object.entries(command).map(([key, value]) =>
      typeof value === 'number' ? [key, Math.round(value + (key.startsWith('x') ? right : up))] : [key, value],
    )
    return Object.fromEntries(shifted) as PathCommand
  })

function pathOf(commands: PathCommand[]) {
  const path = new opentype.Path()
  path.extend(commands)
  return path
}

function middleOf(commands: PathCommand[]): number {
  const { x1, x2 } = pathOf(commands).getBoundingBox()
  return (x1 + x2) / 2
}

/** The contours of an accented letter that rise above the plain one. */
function markOf(accented: Glyph, plain: Glyph): PathCommand[] {
  const contours: PathCommand[][] = []
  for (const command of accented.path.commands) {
    if (command.type === 'M') contours.push([])
    contours.at(-1)?.push(command)
  }
  const top = plain.getBoundingBox().y2
  return contours.filter((contour) => pathOf(contour).getBoundingBox().y2 > top + 1).flat()
}

export function accentedFont(source: Source, familyName: string): Buffer {
  const open = (from: string) => opentype.parse(new Uint8Array(readFileSync(fontFile(source, from, 'woff'))).buffer)
  const [latin, extended] = [open('latin'), open('latin-ext')]
  const { unitsPerEm: em, ascender, descender } = latin
  const glyphOf = (letter: string) => (latin.charToGlyphIndex(letter) ? latin : extended).charToGlyph(letter)

  function accentFor(letter: string, base: Glyph, mark: string): { commands: PathCommand[]; width: number } {
    const width = base.advanceWidth ?? 0
    const beside = APOSTROPHES[letter]
    if (beside) {
      const { path, advanceWidth = 0 } = glyphOf('’')
      const left = width - beside.overlap * em
      return { commands: moved(path.commands, left, beside.rise * em), width: Math.round(left + advanceWidth * 0.8) }
    }
    const { lender = '', at = [] } = MARKS[mark] ?? {}
    const model = letter === letter.toLowerCase() ? lender : lender.toUpperCase()
    const accent = markOf(glyphOf(model), glyphOf(model.normalize('NFD').charAt(0)))
    const centring = middleOf(base.path.commands) - middleOf(accent)
    return { commands: at.flatMap((offset) => moved(accent, centring + offset * em)), width }
  }

  const letters = [...ACCENTED].map((letter) => {
    const [plain = '', mark = ''] = letter.normalize('NFD')
    const base = glyphOf(plain)
    const { commands, width } = accentFor(letter, base, mark)
    const unicode = letter.charCodeAt(0)
    const path = pathOf([...base.path.commands, ...commands])
    return new opentype.Glyph({ name: `uni0${unicode.toString(16).toUpperCase()}`, unicode, advanceWidth: width, path })
  })
  const glyphs = [new opentype.Glyph({ name: '.notdef', advanceWidth: em / 2, path: pathOf([]) }), ...letters]
  const copyright = latin.getEnglishName('copyright')
  const font = new opentype.Font({
    familyName,
    styleName: 'Regular',
    copyright,
    unitsPerEm: em,
    ascender,
    descender,
    glyphs,
  })
  return Buffer.from(font.toArrayBuffer())
}
