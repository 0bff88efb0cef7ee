import { remembered } from '../storage'

/** From 0 to 1. */
export const volume = remembered('volume', 0.7)
export const muted = remembered('muted', false)
