export const REACTIONS = ['laugh', 'gasp', 'cheer', 'suspicious', 'angry', 'rip'] as const
export type Reaction = (typeof REACTIONS)[number]

/** Each person may send this many reactions in any stretch of this length. */
export const REACTION_LIMIT = { count: 3, ms: 6000 } as const
