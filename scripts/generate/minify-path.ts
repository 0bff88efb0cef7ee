/** What each argument of a command is: an x or a y coordinate, a radius, or something to keep as it is. */
const ARGUMENTS: Record<string, string> = {
  m: 'xy',
  l: 'xy',
  t: 'xy',
  h: 'x',
  v: 'y',
  s: 'xyxy',
  q: 'xyxy',
  c: 'xyxyxy',
  a: 'rr...xy',
  z: '',
}
const NUMBER = /-?(?:\d*\.\d+|\d+)(?:e-?\d+)?/g

type Point = Record<'x' | 'y', number>

function* segments(path: string): Generator<{ command: string; relative: boolean; values: number[] }> {
  for (const [, letter = '', text = ''] of path.matchAll(/([mlthvsqcaz])([^mlthvsqcaz]*)/gi)) {
    let command = letter.toLowerCase()
    const relative = letter === command
    const values = (text.match(NUMBER) ?? []).map(Number)
    do {
      yield { command, relative, values: values.splice(0, ARGUMENTS[command]?.length) }
      if (command === 'm') command = 'l'
    } while (values.length > 0 && command !== 'z')
  }
}

/** Snaps an SVG path to whole units. Points are rounded where they lie, so errors do not add up along the path. */
export function minifyPath(path: string): string {
  let pen: Point = { x: 0, y: 0 }
  let start = pen
  let result = ''
  let previous = ''
  for (const { command, relative, values } of segments(path)) {
    const end = { ...pen }
    const rounded = values.map((value, index) => {
      const role = ARGUMENTS[command]?.[index]
      // Too small a radius is scaled up to fit, but too large a one flattens a half circle.
      if (role === 'r') return Math.floor(value)
      if (role !== 'x' && role !== 'y') return Math.round(value)
      end[role] = relative ? pen[role] + value : value
      return Math.round(end[role]) - Math.round(pen[role])
    })
    pen = command === 'z' ? start : end
    if (command === 'm') start = pen
    result += (command === previous && command !== 'm' ? ' ' : command) + rounded.join(' ')
    previous = command
  }
  return result.replace(/ -/g, '-')
}
