import { wifiFault } from '@shared/protocol'
import type { Handlers } from '../inbox'
import type { Room } from '../room'
import { changedSettings } from '../settings'

export const optionMessages = (
  room: Room,
): Handlers<'settings' | 'lock' | 'set-address' | 'set-wifi' | 'dismiss-notices'> => ({
  settings({ settings: changes }) {
    const settings = changedSettings(room.state.settings, changes)
    if (!settings) return 'bad-message'
    room.state.settings = settings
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
