import { DEFAULT_OPTIONS } from '@shared/engine/public'
import type { Settings } from '@shared/protocol'
import { FIRST_SET, SET_IDS, VARIANT_IDS } from '@shared/sets/facts'

const CLASSIC = { ...DEFAULT_OPTIONS, sets: [FIRST_SET], variants: [], house: {} }

export const PRESETS = {
  first: { ...CLASSIC, characters: 'random', hints: true, turnSeconds: 0, answerSeconds: 0, pace: 'relaxed' },
  classic: CLASSIC,
  everything: { ...CLASSIC, sets: SET_IDS, variants: VARIANT_IDS },
} satisfies Record<string, Partial<Settings>>

export type Preset = keyof typeof PRESETS
export const PRESET_NAMES = Object.keys(PRESETS) as Preset[]

const matches = (settings: Settings, preset: Partial<Settings>) =>
  (Object.keys(preset) as (keyof Settings)[]).every(
    (name) => JSON.stringify(settings[name]) === JSON.stringify(preset[name]),
  )

export const presetOf = (settings: Settings): Preset | undefined =>
  PRESET_NAMES.find((name) => matches(settings, PRESETS[name]))

/** All that a preset can overwrite. */
export const presetPart = (settings: Settings): Partial<Settings> =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => name in PRESETS.first))
