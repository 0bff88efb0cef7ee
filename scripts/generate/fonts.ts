// Writes the fonts and their style sheet to the folder that it is given.
import { convert } from 'fontverter'
import { readFileSync } from 'node:fs'
import subsetFont from 'subset-font'
import { runCommand } from '../support/command'
import { ACCENTED, accentedFont } from './accented'
import { fontFile, RANGES, TYPEFACES } from './typefaces'
import { writeFiles } from './write'

const OPTIONS = { targetFormat: 'sfnt' as const, noHinting: true, keepFeatures: ['kern', 'liga', 'ccmp'] }
/** In a font's table of names: the family, the unique name, the full name and the PostScript name. */
const NAME_IDS = [1, 3, 4, 6]

const lettersIn = (codes: string): string =>
  codes
    .split(' ')
    .flatMap((range) => {
      const [first = 0, last = first] = range.split('-').map((code) => parseInt(code, 16))
      return Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index))
    })
    .join('')

/** Writes the new name over the unique name, which is long enough to hold it, and points the other names at it. */
function rename(font: Buffer, name: string): Buffer {
  const table = font.readUInt32BE(font.indexOf('name') + 8)
  const records = Array.from({ length: font.readUInt16BE(table + 2) }, (_, index) => table + 6 + index * 12)
  const named = (...ids: number[]) => records.filter((record) => ids.includes(font.readUInt16BE(record + 6)))
  const text = Buffer.from(name, 'utf16le').swap16()
  const [unique] = named(3)
  if (!unique || font.readUInt16BE(unique + 8) < text.length) throw new Error(`The font has no room for ${name}.`)
  const offset = font.readUInt16BE(unique + 10)
  text.copy(font, table + font.readUInt16BE(table + 4) + offset)
  for (const record of named(...NAME_IDS)) {
    font.writeUInt16BE(text.length, record + 8)
    font.writeUInt16BE(offset, record + 10)
  }
  return font
}

void runCommand(async () => {
  const files: Record<string, string | Buffer> = {}
  let faces = ''
  async function add(family: string, name: string, codes: string[], font: Buffer) {
    const file = `${family.toLowerCase().replace(' ', '-')}-${name}.woff2`
    files[file] = await convert(font, 'woff2')
    faces += `@font-face { font-family: '${family}'; font-weight: 400 900; font-display: swap;
  src: url('./${file}') format('woff2'); unicode-range: ${codes.map((range) => `U+${range}`)}; }\n`
  }
  for (const { family, latin, cyrillic, lacks, borrowsAccents } of Object.values(TYPEFACES)) {
    for (const { name, from, codes } of RANGES.filter((range) => range.name !== lacks)) {
      const whole = readFileSync(fontFile(from === 'cyrillic' ? cyrillic : latin, from, 'woff2'))
      const cut = await subsetFont(whole, lettersIn(codes), OPTIONS)
      await add(family, name, codes.split(' '), rename(cut, family.replace(' ', '')))
    }
    // Last, since of two ranges that hold a letter a browser tries the later.
    if (borrowsAccents) {
      const codes = [...ACCENTED].map((letter) => letter.charCodeAt(0).toString(16))
      await add(family, 'accented', codes, accentedFont(latin, family))
    }
  }
  writeFiles(process.argv[2] ?? '', { ...files, 'faces.css': faces })
})
