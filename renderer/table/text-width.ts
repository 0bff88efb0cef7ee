const FULL_WIDTH = /[\u1100-\u11ff\u2190-\uffdf]|[^\0-\uffff]/u
const WITHOUT_WIDTH = /[\p{M}\p{Cf}]/u

/** A generous guess at a text's width in em, where an ordinary letter is `letter` wide. It chooses between layouts. */
export function emWidth(text: string, letter: number): number {
  return [...text].reduce((sum, sign) => {
    if (WITHOUT_WIDTH.test(sign)) return sum
    if (FULL_WIDTH.test(sign)) return sum + 1.05
    return sum + letter * (/[MWmw@]/.test(sign) ? 1.7 : /\p{Lu}/u.test(sign) ? 1.25 : 1)
  }, 0)
}

/** The text, or as much of it as fits in `ems` with an ellipsis. */
export function shortened(text: string, ems: number, letterEm: number): string {
  if (emWidth(text, letterEm) <= ems) return text
  const kept = [...text]
  while (emWidth(kept.join(''), letterEm) > ems - 1) kept.pop()
  return `${kept.join('').trimEnd()}…`
}
