import type { RoomView } from '@shared/protocol'
import { rulesAt, setsSeen } from '@shared/sets/facts'
import { t } from '../i18n'
import { listOf } from '../story/words'
import { setName, sourceName } from '../ui/names'

export const PAIR_PLAYERS = 2

export const isForTwo = (room: RoomView): boolean => room.nextGame.players.length === PAIR_PLAYERS

/** Names what the table has chosen and a game for two is played without. */
export function leftOutText({ settings }: RoomView): string {
  const kept = setsSeen(rulesAt(PAIR_PLAYERS, settings))
  const names = [
    ...setsSeen(settings).flatMap((set) => (kept.includes(set) ? [] : setName(set))),
    ...settings.variants.map(sourceName),
    ...(settings.house.sheriff ? [t('two.lobby.sheriff')] : []),
    ...(settings.house.offersThree ? [t('two.lobby.offer')] : []),
    ...(settings.openHands ? [t('two.lobby.openHands')] : []),
  ]
  return names.length > 0 ? t('two.lobby.leftOut', { names: listOf(names) }) : t('two.lobby.only')
}
