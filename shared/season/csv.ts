import { ROLES } from '../engine/public'
import type { Regular, Season } from './season'

export const SEASON_FILE_NAME = 'sundown-season.csv'

/** Without it Excel reads the file in the system's own encoding, which garbles Chinese. */
const BYTE_ORDER_MARK = '\ufeff'
const MONTHS = 'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|gen|mag|giu|lug|ago|set|ott|dic'
/** How a formula, a number, an error, a date or a truth value begins, in the app's languages. */
const NOT_TEXT = new RegExp(`^(\\s*[-=+@'#(.,%\\d\\p{Sc}]|(${MONTHS})[a-z]*[-/. ]*\\d|(true|false|vero|falso)$)`, 'iu')
/** Where the list separator is a semicolon, as in Italy, a spreadsheet begins a new cell after one. */
const BEFORE_INNER_FORMULA = /;(?=[\s"]*[-=+@＝＋－＠])/g

/** A leading apostrophe keeps a spreadsheet from working anything out. */
function textCell(text = ''): string {
  const inert = (NOT_TEXT.test(text.normalize('NFKC')) ? `'${text}` : text).replace(BEFORE_INNER_FORMULA, ";'")
  return `"${inert.replaceAll('"', '""')}"`
}

type Column = [heading: string, cell: (person: Regular) => string | number]

function columnsOf({ people }: Season): Column[] {
  const characters = [
    ...new Set(people.flatMap((person) => person.characters.map(({ character }) => character))),
  ].sort()
  const tallies = (id: string, of: (person: Regular) => { games: number; wins: number } | undefined): Column[] =>
    (['games', 'wins'] as const).map((what) => [`${id}_${what}`, (person) => of(person)?.[what] ?? 0])
  return [
    ['name', ({ name }) => textCell(name)],
    ['rating', ({ rating }) => rating],
    ['games', ({ games }) => games],
    ['wins', ({ wins }) => wins],
    ...ROLES.flatMap((role) => tallies(role, ({ roles }) => roles[role])),
    ['guesses', ({ reads }) => reads.made],
    ['guesses_right', ({ reads }) => reads.right],
    ['guess_points', ({ reads }) => reads.points],
    ['nemesis', ({ nemesis }) => textCell(nemesis?.name)],
    ['nemesis_kills', ({ nemesis }) => nemesis?.kills ?? 0],
    ['nemesis_hits', ({ nemesis }) => nemesis?.hits ?? 0],
    ...characters.flatMap((id) => tallies(id, (person) => person.characters.find(({ character }) => character === id))),
  ]
}

/** One row for each person, under headings that are the same in every language. */
export function seasonCsv(season: Season): string {
  const columns = columnsOf(season)
  const rows = [
    columns.map(([heading]) => heading),
    ...season.people.map((person) => columns.map(([, cell]) => cell(person))),
  ]
  return BYTE_ORDER_MARK + rows.map((row) => `${row.join(',')}\r\n`).join('')
}
