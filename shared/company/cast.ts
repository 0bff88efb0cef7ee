export const TEMPERAMENTS = ['hothead', 'joker', 'gentle', 'braggart', 'worrier'] as const
/** How a bot talks. It has no bearing on how it plays. */
export type Temperament = (typeof TEMPERAMENTS)[number]

export interface Regular {
  name: string
  temperament: Temperament
}

/** The bots, in the order in which they come to a table. Any five in a row talk differently. */
export const CAST: readonly Regular[] = [
  { name: 'Dusty', temperament: 'hothead' },
  { name: 'Clem', temperament: 'joker' },
  { name: 'Hattie', temperament: 'gentle' },
  { name: 'Wyatt', temperament: 'braggart' },
  { name: 'Pearl', temperament: 'worrier' },
  { name: 'Amos', temperament: 'hothead' },
  { name: 'Josie', temperament: 'joker' },
  { name: 'Boone', temperament: 'gentle' },
  { name: 'Tess', temperament: 'braggart' },
  { name: 'Cole', temperament: 'worrier' },
]

/** A bot whose name was taken has a number after it. */
export const regularNamed = (name: string): Regular | undefined =>
  CAST.find((regular) => regular.name === name.replace(/ \d+$/, ''))
