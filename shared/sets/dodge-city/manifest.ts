import { alphabetical, type Manifest } from '../../engine/kit'
import * as blue from './blue-cards'
import { brawl } from './brawl'
import * as brown from './brown-cards'
import * as characters from './characters'
import * as green from './green-cards'
import { eight, three } from './modes'
import { patBrennan } from './pat-brennan'
import { veraCuster } from './vera-custer'

export const dodgeCity: Manifest = {
  id: 'dodge-city',
  version: 1,
  cards: [...alphabetical({ ...brown, brawl }), ...alphabetical(blue), ...alphabetical(green)],
  reprints: {
    bang: ['8S', '5C', '6C', 'KC'],
    missed: ['8D'],
    beer: ['6H', '6S'],
    'general-store': ['AS'],
    panic: ['JH'],
    'cat-balou': ['8C'],
    indians: ['5D'],
    barrel: ['AC'],
    mustang: ['5H'],
    dynamite: ['10C'],
    remington: ['6D'],
    'rev-carabine': ['5S'],
  },
  characters: alphabetical({ ...characters, patBrennan, veraCuster }),
  modes: [three, eight],
}
