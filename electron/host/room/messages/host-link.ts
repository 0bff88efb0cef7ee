import { newSecret } from '../../ids'
import type { Handlers } from '../inbox'
import type { Room } from '../room'
import { everyone } from '../state'

export const hostLinkMessages = ({ state, screens }: Room): Handlers<'new-host-link'> => ({
  'new-host-link'(_, sender) {
    if (!sender.identity?.hostKey) return 'not-host'
    const old = state.hostKey
    state.hostKey = newSecret()
    if (sender.identity.hostKey === old) sender.identity.hostKey = state.hostKey
    for (const { identity } of screens) if (identity?.hostKey === old) delete identity.hostKey
    // Whoever had the old link could have lent the controls to themselves.
    for (const person of everyone(state)) delete person.host
  },
})
