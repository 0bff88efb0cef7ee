// What the history says about the people who play, over all its games.
export * from './csv'
export * from './digest'
export * from './merges'
export * from './rating'
export * from './season'
