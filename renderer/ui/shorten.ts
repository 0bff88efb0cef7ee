import type { InjectionKey } from 'vue'

/** Everyone's names, so that a shortened one can be kept different from the rest. */
export const NAMES_AT_TABLE: InjectionKey<() => string[]> = Symbol('names at the table')

const segmenter = new Intl.Segmenter()

/** What a reader takes for single characters: a flag or a family of emoji is one. */
export const graphemesOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment)

/**
 * The text, or as much of it as `fits`, with an ellipsis for each gap. What stays longest is its start, its end, and
 * the first place at which it differs from each of the `others`.
 */
export function shortened(text: string, fits: (text: string) => boolean, others: readonly string[] = []): string {
  if (fits(text)) return text
  const graphemes = graphemesOf(text)
  const differences = others.map(graphemesOf).map((other) => graphemes.findIndex((own, at) => own !== other[at]))
  const anchors = [0, graphemes.length - 1, ...differences.filter((at) => at >= 0)]
  const distance = (at: number) => Math.min(...anchors.map((anchor) => Math.abs(anchor - at)))
  const dropOrder = [...graphemes.keys()].sort((a, b) => distance(b) - distance(a) || b - a)

  const dropped = new Set<number>()
  let shorter = text
  for (const next of dropOrder.slice(0, -1)) {
    dropped.add(next)
    shorter = graphemes.map((own, at) => (!dropped.has(at) ? own : dropped.has(at - 1) ? '' : '…')).join('')
    if (fits(shorter)) break
  }
  return shorter
}
