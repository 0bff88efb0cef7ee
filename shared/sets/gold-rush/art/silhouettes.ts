import { times, around, box, silhouette } from '../../../../renderer/art/kit'

export const pan = silhouette([
  'M4 58a60 24 0 1 0 120 0a60 24 0 1 0-120 0ZM14 58a50 16 0 1 0 100 0a50 16 0 1 0-100 0Z',
  'M9 75q55 26 110 0l-17 26q-38 16-76 0Z',
  'M44 66l4-14 14-4 10 8-2 12ZM76 66l3-10 11-1 4 9Z',
])

export const peacePipe = silhouette([
  box(2, 52, 112, 9),
  'M92 54V28h-4v-8h28v8h-4v26Z',
  'M36 60h3v8q14 18-1 46q-16-28-2-46ZM60 60h3v6q13 16-1 38q-15-22-2-38Z',
  box(30, 48, 14, 17),
  box(56, 48, 11, 17),
])

export const cartridgeBelt = silhouette([
  box(2, 50, 76, 30),
  box(74, 42, 40, 46) + box(82, 50, 24, 30),
  box(92, 61, 34, 8),
  ...times(4, (round) => `M${8 + round * 16} 47v-9q0-9 5.5-15q5.5 6 5.5 15v9ZM${8 + round * 16} 83h11v14h-11Z`),
])

const leaf = (turns: number) => {
  const at = (distance: number, by: number) => around(64, 56, distance, turns + by).join(' ')
  return `M${at(3, 0)}C${at(56, -0.15)} ${at(72, -0.04)} ${at(44, 0)}C${at(72, 0.04)} ${at(56, 0.15)} ${at(3, 0)}Z`
}

export const fourLeaves = silhouette([
  ...times(4, (at) => leaf(at / 4 + 0.125)),
  'M62 60h4q-2 40 12 62l-8 3Q58 100 62 60Z',
])
