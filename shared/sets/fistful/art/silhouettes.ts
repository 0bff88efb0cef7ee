import { around, box, circle, silhouette, times } from '../../../../renderer/art/kit'

const CHAMBERS = times(6, (chamber) => around(64, 64, 34, chamber / 6))

export const cylinder = silhouette([
  circle(64, 64, 58) + circle(64, 64, 7) + CHAMBERS.map(([x, y]) => circle(x, y, 13)).join(''),
])

const mark = (x: number) => `M${x} 72l4-3 4 8 4-8 4 3-5 11 5 11-4 3-4-8-4 8-4-3 5-11Z`

export const jug = silhouette([
  'M50 18h24v14q26 10 26 32v50q0 8-8 8H32q-8 0-8-8V64q0-22 26-32Z' +
    mark(33) +
    mark(54) +
    mark(75) +
    box(28, 57, 68, 4),
  circle(92, 38, 19) + circle(92, 38, 10),
  box(54, 4, 16, 11),
])
