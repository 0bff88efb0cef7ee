/** One strand of a sound: a tone or filtered noise that swells and dies away. Times are in seconds. */
export interface Voice {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise'
  /** The pitch, or the centre of the noise. */
  hz: number
  /** Where the pitch has slid to by the end. */
  toHz?: number
  at?: number
  length: number
  attack?: number
  gain: number
}

const SILENCE = 0.0001
const noises = new WeakMap<BaseAudioContext, AudioBuffer>()

function noiseFor(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context)
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate)
    noise.getChannelData(0).forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1))
    noises.set(context, noise)
  }
  return noise
}

function sourceOf(context: BaseAudioContext, wave: Voice['wave']) {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave })
    return { source, pitched: source }
  }
  const source = new AudioBufferSourceNode(context, { buffer: noiseFor(context), loop: true })
  const pitched = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.8 })
  source.connect(pitched)
  return { source, pitched }
}

export function playVoices(output: AudioNode, voices: readonly Voice[]): void {
  const { context } = output
  for (const { wave, hz, toHz, at = 0, length, attack = 0.004, gain } of voices) {
    const start = context.currentTime + at
    const end = start + length
    const { source, pitched } = sourceOf(context, wave)
    pitched.frequency.setValueAtTime(hz, start)
    if (toHz) pitched.frequency.exponentialRampToValueAtTime(toHz, end)
    const envelope = new GainNode(context, { gain: 0 })
    envelope.gain.setValueAtTime(0, start)
    envelope.gain.linearRampToValueAtTime(gain, start + attack)
    envelope.gain.exponentialRampToValueAtTime(SILENCE, end)
    pitched.connect(envelope).connect(output)
    source.onended = () => envelope.disconnect()
    source.start(start)
    source.stop(end)
  }
}
