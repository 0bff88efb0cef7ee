import { CHARACTERS, isCharacter } from '@shared/sets/facts'
import { box, flat, line, shape, transformed, type Drawing } from '../drawing'
import type { Ink } from '../palette'
import { artOf } from '../set-art'
import { JAWS, MAKE_UP, MOODS, NOSES } from './face'
import { BEARDS, HAIR, type Layers } from './hair'
import { HATS } from './hats'
import { both, hatch, shade } from './strokes'
import { TOWNSFOLK } from './townsfolk'
import { BACKDROPS, EXTRAS, NECKWEAR } from './trappings'

/** A part is named first, then its colours. A beard takes the colour of the hair. */
export interface PortraitSpec {
  skin: Ink
  jaw?: keyof typeof JAWS
  /** Of the head, where 1 is ordinary. */
  width?: number
  nose?: keyof typeof NOSES
  mood?: keyof typeof MOODS
  madeUp?: true
  beard?: keyof typeof BEARDS
  extra?: keyof typeof EXTRAS
  /** Anything that no other character wears, drawn over the rest. */
  own?: Drawing
  hat?: [keyof typeof HATS, Ink, Ink]
  hair: [keyof typeof HAIR, Ink]
  neck: [keyof typeof NECKWEAR, Ink]
  coat: Ink
  back: [keyof typeof BACKDROPS, Ink]
}

const SHOULDERS = 'M20 204Q22 174 52 167L82 156h36l30 11Q178 174 180 204Z'

const backdrop = ([pattern, ground]: PortraitSpec['back']): Drawing => [
  flat(box(0, 0, 200, 200), ground),
  flat(BACKDROPS[pattern], 'paper', 0.3),
]

const body = ({ coat, skin, neck }: PortraitSpec): Drawing => [
  shape(SHOULDERS, coat),
  hatch(142, 177, 6, 5, 1.6, '-7 24'),
  line('M48 184l3 18', 1.8),
  shape('M84 136v24q16 14 32 0v-24Z', skin),
  shade('M84 140v12q18 14 32 6v-18Z'),
  NECKWEAR[neck[0]](neck[1], skin),
]

function face({ skin, jaw = 'oval', nose = 'plain', mood = 'calm', madeUp, beard, hair }: PortraitSpec): Drawing {
  const half = `M100 47Q134 47 134 82V110${JAWS[jaw]}`
  const whiskers: Layers = beard ? BEARDS[beard](hair[1]) : {}
  return [
    both(shape('M68 98q-11-5-9 7t10 11Z', skin)),
    both(flat(`${half}h-1V47Z`, skin), line(half, 3)),
    shade(`M120 53Q134 62 134 82V110${JAWS[jaw]}Q122 138 123 116Q128 84 120 53Z`),
    whiskers.behind ?? [],
    madeUp ? MAKE_UP : [hatch(122, 114, 3, -1, 4.5, '9-4'), MOODS[mood].mouth],
    whiskers.front ?? [],
    NOSES[nose],
    MOODS[mood].eyes,
  ]
}

function portrait(spec: PortraitSpec): Drawing {
  const { width = 1, hat, extra } = spec
  const hair: Layers = HAIR[spec.hair[0]](spec.hair[1])
  const onHead = (...parts: Drawing[]) => transformed(`translate(100) scale(${width} 1) translate(-100)`, parts)
  return [
    backdrop(spec.back),
    onHead(hair.behind ?? []),
    body(spec),
    onHead(face(spec), hair.front ?? [], hat ? HATS[hat[0]](hat[1], hat[2]) : [], extra ? EXTRAS[extra] : []),
    spec.own ?? [],
  ]
}

const STRANGER: Drawing = [
  backdrop(['sun', 'plum']),
  shape(SHOULDERS, 'night'),
  shape(`M66 70v40C66 134 82 151 100 151s34-17 34-41V70Z`, 'night'),
  NECKWEAR.bandana('coal'),
  both(flat('M76 101q8-4 17 2q-9 4-17-2Z', 'paper')),
  HATS.stetson('coal', 'night'),
]

/** A person's own face. */
export function townsfolkPortrait(id: string): Drawing {
  const spec = TOWNSFOLK.get(id)
  return spec ? portrait(spec) : STRANGER
}

/** A bust on a 200 × 200 grid. A character not yet chosen, or from a newer version, is a stranger in the shadows. */
export function portraitOf(character = ''): Drawing {
  const spec = isCharacter(character) && artOf(CHARACTERS[character].set).portraits?.[character]
  return spec ? portrait(spec) : STRANGER
}
