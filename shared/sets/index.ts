import { EXTRA_SETS } from '@shared/sets/extra-sets'
import { RuleBook } from '../engine'
import { twoPlayers } from '../modes/two-players/mode'
import { base } from './base/manifest'
import { bullet } from './bullet/manifest'
import { dodgeCity } from './dodge-city/manifest'
import { fistful } from './fistful/manifest'
import { goldRush } from './gold-rush/manifest'
import { highNoon } from './high-noon/manifest'
import { valleyOfShadows } from './valley-of-shadows/manifest'
import { wildWestShow } from './wild-west-show/manifest'

export { firstGame as FIRST_GAME } from './base/first-game'

export const RULE_BOOK = new RuleBook(
  [base, dodgeCity, highNoon, fistful, wildWestShow, bullet, valleyOfShadows, goldRush, ...EXTRA_SETS],
  [twoPlayers],
)
