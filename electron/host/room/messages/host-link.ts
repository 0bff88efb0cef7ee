import { newSecret } from '../../ids'
import type { Handlers } from '../inbox'
import type { Room } from '../room'
import { everyone } from '../state'

export const hostLinkMessages = ({ state, screens }: Room): Handlers<'new-host-link'> => ({
  'new-host-link'(_, sender) {
    if (!sender.identity?.hasHostKey) return 'not-host'
    state.hostKey = newSecret()
    for (const screen of screens) if (screen.identity && screen !== sender) screen.identity.hasHostKey = false
    // Whoever had the old link could have lent the controls to themselves.
    for (const person of everyone(state)) delete person.host
  },
})
