const [OPEN, CLOSE] = ['\u2068', '\u2069']

/** Wraps a name in Unicode's isolates, so that a right-to-left one cannot reorder the sentence around it. */
export const isolate = (name: string): string => OPEN + name + CLOSE

/** A sentence in pieces, so that its isolated names can be coloured. */
export const splitNames = (sentence: string) =>
  sentence.split(new RegExp(`(${OPEN}.*?${CLOSE})`)).map((text) => ({ text, isName: text.startsWith(OPEN) }))
