import type { Handlers } from '../inbox'
import type { Room } from '../room'
import { changedSettings } from '../settings'

export const optionMessages = (room: Room): Handlers<'settings' | 'lock' | 'set-address' | 'dismiss-notices'> => ({
  settings({ settings: changes }) {
    const settings = changedSettings(room.state.settings, changes)
    if (!settings) return 'bad-message'
    room.state.settings = settings
  },

  lock({ on }) {
    room.state.locked = on
  },

  'set-address': ({ address }) => (room.network.choose(address) ? undefined : 'not-now'),

  'dismiss-notices'() {
    room.notices.clear()
  },
})
