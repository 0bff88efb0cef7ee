const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu

/** Names that differ only in case, width, spacing or invisible marks look the same, and so count as the same. */
export const likeness = (name: string): string =>
  name.normalize('NFKC').replace(INVISIBLE, '').replace(/\s+/g, ' ').trim().toLowerCase()

export const isSameName = (a: string, b: string): boolean => likeness(a) === likeness(b)
