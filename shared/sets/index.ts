import { EXTRA_SETS } from '@shared/sets/extra-sets'
import { RuleBook } from '../engine'
import { base } from './base/manifest'
import { dodgeCity } from './dodge-city/manifest'

export { firstGame as FIRST_GAME } from './base/first-game'

export const RULE_BOOK = new RuleBook([base, dodgeCity, ...EXTRA_SETS])
