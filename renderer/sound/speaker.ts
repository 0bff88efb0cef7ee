import { runningAudio } from './audio'
import { muted, volume } from './level'
import { SOUNDS, type SoundName } from './sounds'
import { playVoices } from './synth'

let master: GainNode | undefined

function masterFor(audio: AudioContext): GainNode {
  const gain = new GainNode(audio)
  // Sounds overlap, and their sum must not clip.
  gain.connect(new DynamicsCompressorNode(audio, { threshold: -8, knee: 6 })).connect(audio.destination)
  return gain
}

export function playSound(name: SoundName): void {
  const audio = runningAudio()
  if (!audio || muted.value) return
  master ??= masterFor(audio)
  // The ear hears a squared slider as even.
  master.gain.value = volume.value ** 2
  playVoices(master, SOUNDS[name])
}
