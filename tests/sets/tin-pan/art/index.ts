import { box, circle, plain, silhouette, type SetArt } from '../../../../renderer/art/kit'

export default {
  cards: { 'frying-pan': plain(silhouette([circle(48, 64, 40), box(84, 58, 44, 12)])) },
} satisfies SetArt
