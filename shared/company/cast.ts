export const TEMPERAMENTS = ['hothead', 'joker', 'gentle', 'braggart', 'worrier'] as const
/** How a bot talks. It has no bearing on how it plays. */
export type Temperament = (typeof TEMPERAMENTS)[number]

export interface Regular {
  name: string
  /** The id of its portrait. */
  face: string
  temperament: Temperament
}

/** The bots, in the order in which they come to a table. Any five in a row talk differently. */
export const CAST: readonly Regular[] = [
  { name: 'Dusty', face: 'dusty', temperament: 'hothead' },
  { name: 'Clem', face: 'clem', temperament: 'joker' },
  { name: 'Hattie', face: 'hattie', temperament: 'gentle' },
  { name: 'Wyatt', face: 'wyatt', temperament: 'braggart' },
  { name: 'Pearl', face: 'pearl', temperament: 'worrier' },
  { name: 'Amos', face: 'amos', temperament: 'hothead' },
  { name: 'Josie', face: 'josie', temperament: 'joker' },
  { name: 'Boone', face: 'boone', temperament: 'gentle' },
  { name: 'Tess', face: 'tess', temperament: 'braggart' },
  { name: 'Cole', face: 'cole', temperament: 'worrier' },
]

/** A bot whose name was taken has a number after it. */
export const regularNamed = (name: string): Regular | undefined =>
  CAST.find((regular) => regular.name === name.replace(/ \d+$/, ''))
