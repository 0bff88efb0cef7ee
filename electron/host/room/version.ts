import type { GameState } from '@shared/engine'
import { hasHouseRules, type Settings } from '@shared/protocol'
import { versionOf } from '@shared/sets/facts'
import type { Room } from './room'

/** The oldest version of the protocol and of saves that knows all that a table has chosen and is playing. */
export function tableVersion(settings: Settings, game: GameState | undefined): 1 | 2 {
  if (
    versionOf({ sets: settings.sets, variants: settings.variants }) > 1 ||
    hasHouseRules(settings.house) ||
    game?.house
  )
    return 2
  if (!game) return 1
  const { mode, sets, variants, players } = game
  return versionOf({ mode, sets, variants, characters: players.flatMap(({ character }) => character ?? []) })
}

export const protocolOf = (room: Room): number => tableVersion(room.state.settings, room.match?.saved().state)
