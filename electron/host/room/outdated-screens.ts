import { PROTOCOL_VERSION } from '@shared/protocol'
import type { Listener, Room } from './room'
import { protocolOf } from './version'

/** Drops each screen whose protocol the table has outgrown, before it is sent what it could not read. */
export const outdatedScreens = (room: Room): Listener => ({
  update() {
    for (const screen of room.screens) {
      const { protocol = PROTOCOL_VERSION } = screen.identity ?? {}
      if (protocol === PROTOCOL_VERSION || protocol >= protocolOf(room)) continue
      room.forget(screen)
      screen.send({ type: 'refused', code: 'update-guest' })
      screen.close()
    }
  },
})
