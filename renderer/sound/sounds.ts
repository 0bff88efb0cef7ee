import type { Voice } from './synth'

const hiss = (hz: number, length: number, gain: number, more?: Partial<Voice>): Voice => ({
  wave: 'noise',
  hz,
  length,
  gain,
  ...more,
})

const thump = (hz: number, length: number, gain: number, at = 0): Voice => ({
  wave: 'sine',
  hz,
  toHz: hz / 3,
  at,
  length,
  gain,
})

const pitch = (semitonesFromA: number) => 440 * 2 ** (semitonesFromA / 12)

/** A plucked string for each note, `gap` seconds apart. */
const strum = (notes: number[], gap: number, length: number, from = 0): Voice[] =>
  notes.flatMap((note, index): Voice[] => [
    { wave: 'triangle', hz: pitch(note), at: from + index * gap, length, gain: 0.2 },
    { wave: 'sawtooth', hz: pitch(note), at: from + index * gap, length: length / 3, gain: 0.04 },
  ])

/** Overtones that are out of tune with each other sound like struck metal. */
const metal = (hz: number, length: number, gain: number, at = 0): Voice[] =>
  [1, 2.76, 5.4].map((ratio, index) => ({
    wave: 'sine',
    hz: hz * ratio,
    at,
    length: length / (index + 1),
    gain: gain / (index + 1),
  }))

const whistle = (note: number, at: number, length: number): Voice => ({
  wave: 'sine',
  hz: pitch(note),
  toHz: pitch(note + 0.4),
  at,
  length,
  attack: 0.05,
  gain: 0.2,
})

const repeat = (times: number, voice: (index: number) => Voice): Voice[] =>
  Array.from({ length: times }, (_, index) => voice(index))

export const SOUNDS = {
  arrive: [thump(420, 0.08, 0.4), thump(340, 0.08, 0.4, 0.11), ...strum([-2, 3], 0.08, 0.4, 0.2)],
  start: strum([-29, -22, -17, -14, -10, -5], 0.045, 1.4),
  badge: metal(1320, 0.7, 0.14),
  turn: strum([-10, -5], 0.1, 0.5),
  nudge: [0, 0.16, 0.32].flatMap((at) => [thump(330, 0.09, 0.6, at), hiss(1100, 0.03, 0.3, { at })]),

  card: [hiss(2200, 0.13, 0.4, { toHz: 5200, attack: 0.04 })],
  shuffle: repeat(14, (index) => hiss(2600 + index * 130, 0.04, 0.4, { at: index * 0.042 })),
  cock: [hiss(3200, 0.03, 0.7), thump(700, 0.03, 0.2), hiss(2100, 0.05, 0.8, { at: 0.11 })],
  duck: [hiss(1900, 0.25, 0.5, { toHz: 450, attack: 0.08 })],
  pour: repeat(4, (index) => ({
    wave: 'sine',
    hz: 260 + index * 55,
    toHz: 520 + index * 80,
    at: index * 0.1,
    length: 0.09,
    gain: 0.3,
  })),
  gallop: repeat(6, (index) => thump(480 - (index % 3) * 70, 0.06, 0.4, index * 0.085 + (index > 2 ? 0.09 : 0))),
  whip: [hiss(500, 0.22, 0.35, { toHz: 3600, attack: 0.18 }), hiss(4200, 0.06, 1, { at: 0.22 })],
  gear: [thump(220, 0.1, 0.4), ...metal(740, 0.25, 0.14, 0.03)],
  bars: [hiss(900, 0.12, 0.6), thump(130, 0.3, 0.6), ...metal(196, 1.1, 0.26)],
  fuse: [hiss(6500, 0.8, 0.25, { attack: 0.1 }), ...repeat(5, (index) => hiss(3800, 0.02, 0.4, { at: index * 0.13 }))],

  shot: [hiss(1900, 0.28, 1.2, { toHz: 240 }), thump(170, 0.22, 0.8), hiss(600, 0.6, 0.16, { at: 0.14, toHz: 200 })],
  arrows: repeat(3, (index) => hiss(4200, 0.22, 0.5, { at: index * 0.1, toHz: 900, attack: 0.07 })),
  duel: [whistle(7, 0, 0.3), whistle(14, 0.2, 0.3), whistle(12, 0.42, 0.9), ...strum([-29, -22], 0, 1.2)],
  ricochet: [hiss(5000, 0.04, 0.6), { wave: 'sine', hz: 3300, toHz: 750, length: 0.55, gain: 0.18 }],
  shrug: strum([-14, -17], 0.1, 0.2),
  hit: [thump(150, 0.3, 0.9), hiss(520, 0.14, 0.8), ...metal(2100, 0.2, 0.07, 0.45), ...metal(2300, 0.15, 0.04, 0.6)],
  blast: [hiss(1300, 1.6, 1.5, { toHz: 50 }), thump(110, 1.1, 1), hiss(280, 1.4, 0.8, { at: 0.12, toHz: 60 })],
  heal: strum([3, 7, 10, 15], 0.07, 0.5),

  drumroll: repeat(16, (index) => hiss(1300, 0.06, 0.14 + index * 0.025, { at: index * 0.045 })),
  lucky: [...strum([7, 14], 0.09, 0.6), ...metal(1976, 0.6, 0.08, 0.09)],
  unlucky: strum([-17, -18, -24], 0.15, 0.5),
  ability: repeat(5, (index) => ({
    wave: 'sine',
    hz: pitch(10 + index * 3),
    at: index * 0.05,
    length: 0.4,
    gain: 0.1,
  })),
  reveal: [
    hiss(300, 1.1, 0.5, { toHz: 1600, attack: 0.5 }),
    thump(100, 0.7, 0.8, 0.45),
    ...[0.45, 1.15].flatMap((at) => metal(220, 1.8, 0.3, at)),
    whistle(12, 1.3, 0.25),
    whistle(17, 1.5, 1.1),
  ],
  knell: [...metal(147, 2.2, 0.45), thump(90, 0.6, 0.6)],
  fanfare: [...strum([-14, -10, -7, -2, -7], 0.15, 0.45), ...strum([-26, -14, -7, -2, 2, 5], 0.03, 2, 0.85)],
} satisfies Record<string, Voice[]>

export type SoundName = keyof typeof SOUNDS
