import { remembered } from '../storage'

export const showTips = remembered('tips', true)
/** The chime and the vibration when this player is asked. */
export const chimeWhenAsked = remembered('chime', true)
export const chimeWhenSilenced = remembered('chime-when-silenced', false)
/** The tips that this device has already shown. */
export const seenTips = remembered<string[]>('seen-tips', [])
export const gameSounds = remembered<'auto' | 'on' | 'off'>('game-sounds', 'auto')
export const foldLog = remembered('fold-log', false)
