import type { Role } from '@shared/engine/public'
import { around, circle, dot, flat, line, shape, star, times, transformed, type Drawing } from './drawing'
import { icon, type IconName } from './icons'
import { INKS, type Ink } from './palette'

function badge(outline: string, ground: Ink, emblem: IconName, size: number, colour: Ink): Drawing {
  return [
    shape(outline, ground, 4),
    transformed('translate(6.5 6.5) scale(.87)', line(outline, 1.6, 'paper')),
    transformed(`translate(${50 - size / 2} ${48 - size / 2}) scale(${size / 100})`, icon(emblem, INKS[colour])),
  ]
}

const EMBLEMS = { deputy: 'round-star', outlaw: 'bandit', renegade: 'rattlesnake' } as const

/** A role in ink alone, on a 100 × 100 grid. */
export const roleEmblem = (role: Role): Drawing =>
  role === 'sheriff' ? flat(star(50, 50, 50, 28, 6), 'ink') : icon(EMBLEMS[role], INKS.ink)

/** On a 100 × 100 grid. Each role has a shape of its own. */
export const ROLE_BADGES: Record<Role, Drawing> = {
  sheriff: [
    shape(star(50, 50, 42, 24, 6), 'gold', 4),
    times(6, (point) => dot(...around(50, 50, 41, point / 6), 6.5, 'gold', 4)),
    dot(50, 50, 14, 'gold', 3),
    flat(star(50, 50, 10, 4, 5), 'ink'),
  ],
  deputy: badge('M50 4Q70 16 90 12Q96 72 50 97Q4 72 10 12Q30 16 50 4Z', 'sky', EMBLEMS.deputy, 52, 'ink'),
  outlaw: badge(circle(50, 50, 46), 'red', EMBLEMS.outlaw, 64, 'paper'),
  renegade: badge('M50 2L98 50L50 98L2 50Z', 'sage', EMBLEMS.renegade, 50, 'ink'),
}
