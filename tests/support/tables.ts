/** Every table size, with and without the expansion. */
export const TABLES = [3, 4, 5, 6, 7, 8].flatMap((players) => [
  { players, sets: ['base'] },
  { players, sets: ['base', 'dodge-city'] },
])
