import { FIRST_SET, SET_IDS } from '@shared/sets/facts'
import { t } from '../../i18n'
import { setName, sourceName } from '../../ui/names'

/** "Base game + Dodge City". With more than `mostNamed` expansions, they are counted. */
export function setLine(
  { sets, variants = [] }: { sets: string[]; variants?: string[] },
  mostNamed = Infinity,
): string {
  const count = sets.length - 1
  const names = count > mostNamed ? [setName(FIRST_SET), t('house.sets.more', { count })] : sets.map(setName)
  return [...(sets.length === SET_IDS.length ? [t('house.sets.all')] : names), ...variants.map(sourceName)].join(' + ')
}
