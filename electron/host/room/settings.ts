import {
  namedIn,
  settingsSchema,
  withoutAbsentees,
  type HouseRules,
  type RefusalCode,
  type Settings,
} from '@shared/protocol'
import { allowedCast, bringsBack, CHARACTERS, FIRST_SET, SET_IDS, VARIANT_IDS } from '@shared/sets/facts'
import * as v from 'valibot'
import { DEFAULT_SETTINGS, MAX_SEATS } from './state'

const CHARACTER_IDS = Object.keys(CHARACTERS)

const allIn = (known: readonly string[], ids: readonly string[] = []) => ids.every((id) => known.includes(id))
/** Each once, in the rule book's order. */
const inOrder = (known: readonly string[], ids: readonly string[] = []) => known.filter((id) => ids.includes(id))
const unlessEmpty = <Item>(items: Item[] = []) => (items.length > 0 ? items : undefined)

function namesOnlyWhatExists({ sets, variants, house }: Settings): boolean {
  const { banned, charactersFrom, lives = [] } = house
  return (
    allIn(SET_IDS, sets) &&
    allIn(VARIANT_IDS, variants) &&
    allIn(SET_IDS, charactersFrom) &&
    allIn(CHARACTER_IDS, banned) &&
    new Set(lives.map(({ person }) => person)).size === lives.length
  )
}

/** Leaves out what would change nothing. A ban stays while its set is out, for when the set comes back. */
function tidyHouse({ sets, characters, house }: Settings): HouseRules {
  const withoutCards = inOrder(SET_IDS, house.charactersFrom).filter(
    (set) => !sets.includes(set) && Object.values(CHARACTERS).some((each) => each.set === set && !each.needsSet),
  )
  return {
    offersThree: characters === 'pick' ? house.offersThree : undefined,
    banned: unlessEmpty(inOrder(CHARACTER_IDS, house.banned)),
    charactersFrom: unlessEmpty(withoutCards),
    sheriff: house.sheriff,
    lives: unlessEmpty(house.lives),
  }
}

/** The settings after a change, or why it is refused. The base set is always in. */
export function changedSettings(
  settings: Settings,
  changes: Partial<Settings>,
  people: readonly string[] = [],
): Settings | RefusalCode {
  const { success, output } = v.safeParse(settingsSchema, { ...settings, ...changes })
  if (!success || !namesOnlyWhatExists(output)) return 'bad-message'
  if (changes.house && !allIn(people, namedIn(output.house))) return 'no-such-person'
  // Choosing a rule that brings the eliminated back closes the hands to them, and they cannot be opened beside it.
  if (changes.openHands && bringsBack(output)) return 'bad-message'
  const sets = inOrder(SET_IDS, [FIRST_SET, ...output.sets])
  const house = tidyHouse({ ...output, sets })
  // Measured against a full table, so that nobody who joins later can spoil the deal.
  if (allowedCast({ sets, house }).length < MAX_SEATS) return 'too-few-characters'
  const openHands = output.openHands && !bringsBack(output)
  return { ...output, openHands, sets, variants: inOrder(VARIANT_IDS, output.variants), house }
}

/** What a fresh table makes of the settings of an earlier one, whose people it does not have. */
export function freshSettings({ house = {}, ...remembered }: Partial<Settings>): Settings {
  const settings = changedSettings(DEFAULT_SETTINGS, { ...remembered, house: withoutAbsentees(house, []) })
  return typeof settings === 'string' ? DEFAULT_SETTINGS : settings
}
