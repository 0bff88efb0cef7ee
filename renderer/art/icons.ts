import GAME_ICONS from '../../resources/art/game-icons.json'
import { transformed, type Drawing, type Mark } from './drawing'
import { INKS } from './palette'
import { SILHOUETTES } from './silhouettes'

export type IconName = keyof typeof GAME_ICONS | keyof typeof SILHOUETTES

const isOurs = (name: IconName): name is keyof typeof SILHOUETTES => name in SILHOUETTES

/** An icon on a 100 × 100 grid, in any CSS colour. `spread` fattens it on every side. */
export function icon(name: IconName, colour: string, spread = 0): Drawing {
  const grid = isOurs(name) ? 128 : 512
  const style: Omit<Mark, 'd'> = { fill: colour, stroke: colour, 'stroke-width': (spread * grid) / 50 }
  const marks: Drawing = isOurs(name)
    ? SILHOUETTES[name].map((d): Mark => ({ d, ...style, 'fill-rule': 'evenodd' }))
    : { d: GAME_ICONS[name], ...style }
  return transformed(`scale(${100 / grid})`, marks)
}

/** The icon in ink, as if cut out of paper with a margin. */
export const cutOut = (name: IconName, margin = 3.9): Drawing => [icon(name, INKS.paper, margin), icon(name, INKS.ink)]
