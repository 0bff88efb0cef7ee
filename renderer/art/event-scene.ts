import { box, circle, flat, rays, repeat, star, times, transformed, type Drawing, type Mark } from './drawing'
import type { EventInks, Setting } from './figures'

// The scene behind an event's figure, on a 1000 × 400 grid. It is printed in its deck's two inks.

const tinted = (d: string, fill: string, opacity?: number): Mark => ({ d, fill, stroke: 'none', opacity })
const bothSides = (...drawing: Drawing[]): Drawing => [drawing, transformed('matrix(-1 0 0 1 1000 0)', drawing)]

const pane = ([x, y]: number[]) =>
  repeat(4, (part) => box((x ?? 0) + (part % 2) * 12, (y ?? 0) + (part >> 1) * 16, 9, 13))
const cactus = (x: number, y: number, scale: number) =>
  transformed(
    `translate(${x} ${y}) scale(${scale})`,
    flat(
      'M-9 0v-38h-14q-12 0-12-14v-26a7 7 0 0 1 14 0v24h12v-52a9 9 0 0 1 18 0v38h11v-22a7 7 0 0 1 14 0v24q0 14-12 14H9V0Z',
      'night',
    ),
  )
const cross = (x: number, y: number, degrees: number) =>
  transformed(`translate(${x} ${y}) rotate(${degrees})`, flat('M-7 20v-70h-20v-14h20v-22H7v22h20v14H7v70Z', 'night'))
const headstone = (x: number, y: number, degrees: number): Drawing =>
  transformed(
    `translate(${x} ${y}) rotate(${degrees})`,
    flat('M-24 20v-60a24 24 0 0 1 48 0v60Z', 'night'),
    flat(box(-12, -40, 24, 4) + box(-12, -28, 24, 4), 'paper', 0.35),
  )

const MESAS =
  'M0 330l30-8 14-96h70l12 70 40 14 10-44h44l14 74H720l26-12 12-70h38l8 50 40 8 16-130h84l14 110 42 16V400H0Z'
const GROUND = flat('M0 372q250-22 500-10t500-2V400H0Z', 'night')

const LANDS = {
  town: [
    flat('M0 400V160h22v-18h36v-14h56v14h36v18h18V400ZM176 400V250l52-42 52 42V400Z', 'night'),
    flat(
      'M738 400V318h-16l16-18V238h14v-14h62v14h14V400ZM846 400V232l34-36V128l26-54 26 54v68l34 36v24h34V400Z',
      'night',
    ),
    flat(
      [
        [30, 226],
        [118, 226],
        [30, 304],
        [118, 304],
        [752, 256],
        [866, 252],
        [924, 252],
      ]
        .map(pane)
        .join(''),
      'paper',
      0.22,
    ),
    flat(box(36, 172, 100, 22) + 'M66 372v-46a18 18 0 0 1 36 0v46ZM884 366v-38a22 22 0 0 1 44 0v38Z', 'paper', 0.22),
    flat(
      [
        [74, 226],
        [217, 262],
        [792, 256],
      ]
        .map(pane)
        .join('') + circle(906, 156, 15),
      'gold',
    ),
    flat('M904 145h4v10h8v4h-12Z', 'night'),
  ],
  desert: [cactus(96, 380, 1.7), cactus(236, 372, 0.8), cactus(790, 372, 1), cactus(916, 376, 1.45)],
  graves: [
    flat('M70 380q18-90 6-150l-52-44 4-8 46 30-8-70 10-2 14 74 40-58 8 6-40 76 62-20 3 9-61 32q-2 70 22 125Z', 'night'),
    [cross(190, 356, -8), cross(760, 352, 6), cross(930, 346, -5)],
    [headstone(268, 356, 5), headstone(846, 354, -6)],
  ],
}

const STARS = [
  [52, 52],
  [168, 98],
  [262, 44],
  [716, 40],
  [790, 120],
  [846, 52],
  [968, 74],
]

function outdoors(land: keyof typeof LANDS, isNight: boolean, { frame, ground }: EventInks): Drawing {
  const sky = isNight
    ? [
        tinted(box(0, 0, 1000, 400), frame),
        flat(box(0, 0, 1000, 400), 'night', 0.45),
        tinted(
          repeat(9, (row) => box(0, 150 + row * 26, 1000, 2 + row * 2.8)),
          ground,
          0.55,
        ),
        flat(STARS.map(([x = 0, y = 0], index) => star(x, y, 8 + (index % 3) * 3, 2.5, 4)).join(''), 'paper'),
      ]
    : [tinted(box(0, 0, 1000, 400), ground), flat(rays(500, 215, 620, 20), 'paper', 0.35)]
  return [
    sky,
    flat(circle(500, 215, 196), 'paper', 0.22),
    flat(circle(500, 215, 174), isNight ? 'sand' : 'gold'),
    tinted(MESAS, frame, isNight ? 1 : 0.6),
    LANDS[land],
    GROUND,
  ]
}

const stage = ({ frame, ground }: EventInks): Drawing => [
  tinted(box(0, 0, 1000, 400), ground),
  flat(rays(500, 215, 620, 20), 'paper', 0.3),
  flat(circle(500, 215, 174), 'gold'),
  flat(box(0, 366, 1000, 34), 'night'),
  bothSides(
    flat('M210 0h50L640 366H330Z', 'cream', 0.25),
    { d: 'M-4-4H270Q250 170 96 262q40 50 44 142H-4Z', fill: frame, 'stroke-width': 5 },
    flat(
      'M70 0h26Q96 160 50 256Q78 130 70 0ZM170 0h26Q176 160 76 256Q160 140 170 0ZM50 276q24 60 20 124H46q10-60 4-124Z',
      'ink',
      0.25,
    ),
    { d: 'M-4 252q56 14 102 0l6 20q-52 16-108 0Z', fill: 'var(--gold)', 'stroke-width': 4 },
    times(4, (lamp) => flat(`M${186 + lamp * 85} 392a16 16 0 0 1 32 0Z`, 'gold')),
  ),
  { d: `M-4-4V10H0${repeat(10, () => 'q50 44 100 0')}h4V-4Z`, fill: frame, 'stroke-width': 5 },
]

export function eventScene(setting: Setting, inks: EventInks): Drawing {
  const [land, time] = setting.split('-') as [keyof typeof LANDS | 'stage', string?]
  return land === 'stage' ? stage(inks) : outdoors(land, time === 'night', inks)
}
