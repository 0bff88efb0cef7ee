import { box, circle, dot, plain, silhouette, type SetArt } from '../../../../renderer/art/kit'

export default {
  cards: {
    'frying-pan': plain(silhouette([circle(48, 64, 40), box(84, 58, 44, 12)])),
    flood: plain(silhouette([box(4, 60, 120, 50)])),
    drought: plain(silhouette([circle(64, 64, 44)])),
  },
  counters: { flakes: dot(50, 50, 30, 'gold', 8) },
} satisfies SetArt
