// What a screen or a bot may know about a game. Nothing in this folder can reach the full state.
export * from './board'
export * from './events'
export * from './hint'
export * from './moves'
export * from './prompt'
export * from './seeded'
export * from './terms'
export * from './view'
