import type { House } from './house'
import type { TableOptions } from './terms'

type Rules = Pick<TableOptions, 'characters'> & Pick<House, 'offersThree'>

/** How many characters the table would like each player to be offered. */
export const wantedOffer = ({ characters, offersThree }: Rules): 1 | 2 | 3 =>
  characters === 'random' ? 1 : offersThree ? 3 : 2

/** Where there are too few to go round, everyone is offered fewer. */
export const offerSize = (rules: Rules, characters: number, players: number): number =>
  Math.min(wantedOffer(rules), Math.floor(characters / players))
