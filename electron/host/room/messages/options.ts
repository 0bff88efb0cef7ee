import { wifiFault } from '@shared/protocol'
import type { CarriedRules } from '../carried-rules'
import { peopleAt } from '../house-rules'
import type { Handlers } from '../inbox'
import { reseat } from '../next-seating'
import type { Room } from '../room'
import { changedSettings } from '../settings'

export const optionMessages = (
  room: Room,
  carriedRules: CarriedRules,
): Handlers<'settings' | 'lock' | 'set-address' | 'set-wifi' | 'dismiss-notices'> => ({
  settings({ settings: changes }) {
    const settings = changedSettings(room.state.settings, changes, peopleAt(room.state))
    if (typeof settings === 'string') return settings
    room.state.settings = settings
    if (changes.house) carriedRules.giveWayTo(settings.house)
    if (changes.bench && !room.isDealt) reseat(room)
  },

  lock({ on }) {
    room.state.locked = on
  },

  'set-address': ({ address }) => (room.network.choose(address) ? undefined : 'not-now'),

  'set-wifi'({ wifi }) {
    if (wifi && wifiFault(wifi)) return 'bad-message'
    room.state.wifi = wifi ?? undefined
  },

  'dismiss-notices'() {
    room.notices.clear()
  },
})
