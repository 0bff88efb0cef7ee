import { runningAudio } from './audio'
import { playVoices, type Voice } from './synth'

export { wakeAudioOnTouch as armChime } from './audio'

const CHIME: Voice[] = [
  { wave: 'sine', hz: 784, length: 0.5, gain: 0.16 },
  { wave: 'sine', hz: 1175, at: 0.12, length: 0.8, gain: 0.12 },
]

/** Tells a phone's owner that they are asked. */
export function chime(): void {
  const audio = runningAudio()
  if (audio) playVoices(audio.destination, CHIME)
  // iPhones cannot vibrate, and Chrome logs an error for a vibration before the first tap.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 60, 60])
}

/** Only Safari has one, from version 16.4. */
const { audioSession } = navigator as { audioSession?: { type: 'auto' | 'playback' } }

export const canOverrideSilentMode = audioSession !== undefined

/** An iPhone in silent mode mutes a page unless it counts as playback, which can also pause its owner's music. */
export function overrideSilentMode(on: boolean): void {
  if (audioSession) audioSession.type = on ? 'playback' : 'auto'
}
