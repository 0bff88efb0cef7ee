import { brownCard, canHeal, heal } from '../../engine/kit'
import { healYourself, shoot, stealCard } from '../base/plays'
import { paid, thenDraw } from './plays'

export const dodge = brownCard({ id: 'dodge', purpose: 'defend', faces: ['7D', 'KH'], dodge: thenDraw({}) })

export const punch = brownCard({ id: 'punch', purpose: 'attack', faces: ['10S'], play: shoot(1) })

export const springfield = brownCard({ id: 'springfield', purpose: 'attack', faces: ['KS'], play: paid(shoot()) })

export const ragTime = brownCard({ id: 'rag-time', purpose: 'take', faces: ['9H'], play: paid(stealCard()) })

export const tequila = brownCard({
  id: 'tequila',
  purpose: 'heal',
  faces: ['9C'],
  play: paid({
    aim: { orSelf: true, warning: ({ game }, target) => (canHeal(game, target) ? undefined : 'full-life') },
    effect: ({ target, source }) => [heal({ seat: target, amount: 1, source })],
  }),
})

export const whisky = brownCard({ id: 'whisky', purpose: 'heal', faces: ['QH'], play: paid(healYourself(2)) })
