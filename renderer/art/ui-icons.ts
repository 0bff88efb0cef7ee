import { circle, repeat, star } from './drawing'

const RING = circle(12, 12, 9.5)
const EYES = 'M8.5 9v1M15.5 9v1'
const SPEAKER = 'M3 9h4l5-4v14l-5-4H3Z'
const WIFI = 'M2 9q10-9 20 0M5.5 12.5q6.5-6 13 0M9 16q3-2.5 6 0M12 19.5v.1'
const TRAY = 'M4 16v4h16v-4'

/** Control icons: strokes on a 24 × 24 grid. */
export const UI_ICONS = {
  peek: 'M4 8a9.5 9.5 0 0 1 16 0M4 16q2-2 2-4.5a6 5.5 0 0 1 12 0q0 4-1 7.5M7 19.5q3-3.5 3-8a2 2 0 0 1 4 0q0 6-3 10M21.5 12v3',
  target: `${circle(12, 12, 7.5)}M12 1.5v6M12 16.5v6M1.5 12h6M16.5 12h6M12 12v.1`,
  hit: star(12, 12, 11, 5.5, 8, 0.2) + circle(12, 12, 1),
  bot: `M5 8h14v12H5ZM12 8V5${circle(12, 3.5, 1.2)}M9 12v1.5M15 12v1.5M9.5 17h5M2 12v4M22 12v4`,
  seat: 'M6.5 14 8 6q2-1.5 4 .5 2-2 4-.5l1.5 8M2 11.5q2 3.5 10 3.5t10-3.5q0 7.5-10 7.5T2 11.5Z',
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'M5 5l14 14M19 5 5 19',
  log: repeat(3, (row) => `M4 ${6 + row * 6}h.1M9 ${6 + row * 6}h11`),
  book: 'M12 6Q8 3 2.5 5v14Q8 17 12 20q4-3 9.5-1V5Q16 3 12 6v14',
  hint: 'M9 17c0-3-3.5-4-3.5-8.5a6.5 6 0 0 1 13 0C18.5 13 15 14 15 17ZM10 21h4',
  'sound-on': `${SPEAKER}M15.5 9q2.5 3 0 6M18.5 6q5 6 0 12`,
  'sound-off': `${SPEAKER}M16 9l6 6M22 9l-6 6`,
  pause: 'M6.5 5h2v14h-2ZM15.5 5h2v14h-2Z',
  play: 'M7 4l13 8-13 8Z',
  step: 'M5 5l10 7-10 7ZM19 5v14',
  'step-back': 'M19 5 9 12l10 7ZM5 5v14',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  drag: repeat(6, (spot) => circle(9 + (spot % 2) * 6, 6 + Math.floor(spot / 2) * 6, 0.6)),
  trash: 'M4 7h16M9 7V3.5h6V7M6 7l1 14h10l1-14M10 11v6M14 11v6',
  lock: 'M5 11h14v10H5ZM12 15v2M8 11V7a4 4 0 0 1 8 0v4',
  offline: `${WIFI}M4 3l16 18`,
  wifi: WIFI,
  language: `${RING}M2.5 12h19M12 2.5c-5.5 5-5.5 14 0 19 5.5-5 5.5-14 0-19`,
  tv: 'M2.5 4.5h19v12h-19ZM8 20.5h8M12 17v3',
  phone: 'M8 2h8q2 0 2 2v16q0 2-2 2H8q-2 0-2-2V4q0-2 2-2ZM11 18h2',
  check: 'M4 13l5 5L20 6',
  warning: 'M12 3l10 17H2ZM12 10v4M12 17v.1',
  info: `${RING}M12 11v6M12 7.5v.1`,
  skull: `M8 21v-4a8.5 7.8 0 1 1 8 0v4ZM12 18v3${circle(8.7, 11, 1.1)}${circle(15.3, 11, 1.1)}`,
  trophy: 'M7 3h10v7a5 5 0 0 1-10 0ZM7 5H3q0 6 4 6M17 5h4q0 6-4 6M12 15v5M8 21h8',
  star: star(12, 13, 10, 4.5, 5),
  search: `${circle(10, 10, 6.5)}M15 15l6 6`,
  settings: `M3 7h9M18 7h3M3 17h3M12 17h9${circle(15, 7, 2.6)}${circle(9, 17, 2.6)}`,
  eye: `M2 12C7 3.5 17 3.5 22 12 17 20.5 7 20.5 2 12Z${circle(12, 12, 2.6)}`,
  user: `${circle(12, 7.5, 4)}M4 21a8 6.5 0 0 1 16 0`,
  users: `${circle(9, 8, 3.5)}M2 20a7 5.5 0 0 1 14 0M16 4.5a3.5 3.5 0 0 1 0 7M19 15q3 1.5 3 5`,
  edit: 'M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4',
  qr: 'M3 3h7v7H3ZM14 3h7v7h-7ZM3 14h7v7H3ZM14 14h3.5v3.5H21V21M14 21h.1M21 14h.1',
  refresh: 'M20 14a8.2 8.2 0 1 1-1-6.5M20 3v5.5h-5.5',
  curtain: 'M2 3.5h20M4 3.5V21h3.5q.5-4-2-6.5Q11 11 11 3.5M20 3.5V21h-3.5q-.5-4 2-6.5Q13 11 13 3.5',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11H9',
  exit: 'M10 3H4v18h6M10 12h11M16 7l5 5-5 5',
  fullscreen: 'M3 9V3h6M15 3h6v6M21 15v6h-6M9 21H3v-6',
  download: `${TRAY}M12 3v12M7 10l5 5 5-5`,
  upload: `${TRAY}M12 15V3M7 8l5-5 5 5`,
  heart: 'M12 20.5C5 15 2.5 12 2.5 8.5a5 5 0 0 1 9.5-2 5 5 0 0 1 9.5 2c0 3.5-2.5 6.5-9.5 12Z',
  laugh: `${RING}M7 9.5 8.5 8 10 9.5M14 9.5 15.5 8 17 9.5M7.5 13h9a4.5 4.5 0 0 1-9 0Z`,
  gasp: RING + EYES + circle(12, 15.3, 2.2),
  cheer:
    'M5 9v12h11V9M16 11h3q2 0 2 2v3q0 2-2 2h-3M9 13v4M12.5 13v4M5 9a2.6 2.6 0 0 1 1.5-4.8 4 3 0 0 1 7.5 0A2.6 2.6 0 0 1 16 9Z',
  suspicious: `${RING}M6.5 10h4M9.5 10v1.5M13.5 7.5l4-.5M16 10.5v1M9 16.5l6-1`,
  rip: 'M6 21V9a6 6 0 0 1 12 0v12M3 21h18M12 8v8M9.5 11h5',
  angry: `${RING}M7 8l3.5 2.5M17 8l-3.5 2.5M8.5 16.5q3.5-3.5 7 0`,
}

export type UiIconName = keyof typeof UI_ICONS
