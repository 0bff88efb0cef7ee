// What makes bots company: who they are, what they say, and when they can be hurried. It reads only public facts.
export * from './cast'
export * from './faces'
export * from './hurry'
export * from './remarks'
