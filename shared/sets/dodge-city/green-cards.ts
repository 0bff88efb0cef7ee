import { greenCard } from '../../engine/kit'
import { destroyCard, drawCards, healYourself, shoot, shootEveryone, stealCard } from '../base/plays'
import { thenDraw } from './plays'

export const bible = greenCard({ id: 'bible', purpose: 'defend', faces: ['10H'], dodge: thenDraw({}) })
export const ironPlate = greenCard({ id: 'iron-plate', purpose: 'defend', faces: ['AD', 'QS'], dodge: {} })
export const sombrero = greenCard({ id: 'sombrero', purpose: 'defend', faces: ['7C'], dodge: {} })
export const tenGallonHat = greenCard({ id: 'ten-gallon-hat', purpose: 'defend', faces: ['JD'], dodge: {} })

export const canteen = greenCard({ id: 'canteen', purpose: 'heal', faces: ['7H'], play: healYourself(1) })
export const canCan = greenCard({ id: 'can-can', purpose: 'take', faces: ['JC'], play: destroyCard })
export const conestoga = greenCard({ id: 'conestoga', purpose: 'take', faces: ['9D'], play: stealCard() })
export const ponyExpress = greenCard({ id: 'pony-express', purpose: 'draw', faces: ['QD'], play: drawCards(3) })

export const derringer = greenCard({ id: 'derringer', purpose: 'attack', faces: ['7S'], play: thenDraw(shoot(1)) })
export const knife = greenCard({ id: 'knife', purpose: 'attack', faces: ['8H'], play: shoot(1) })
export const pepperbox = greenCard({ id: 'pepperbox', purpose: 'attack', faces: ['AH'], play: shoot('reach') })
export const buffaloRifle = greenCard({ id: 'buffalo-rifle', purpose: 'attack', faces: ['QC'], play: shoot() })
export const howitzer = greenCard({ id: 'howitzer', purpose: 'attack', faces: ['9S'], play: shootEveryone })
