import { isHostKey } from '../host-key'
import type { Handlers } from '../inbox'
import { reseat } from '../next-seating'
import type { Room } from '../room'
import { protocolOf } from '../version'

export const greetingMessages = (room: Room): Handlers<'hello' | 'back'> => ({
  hello({ protocol, token, hostKey, unattended }, sender) {
    if (protocol < protocolOf(room)) return 'update-guest'
    sender.identity = { protocol, token, hostKey: isHostKey(room.state, hostKey) ? hostKey : undefined }
    // The newer connection wins even if it said hello first: on bad Wi-Fi, a hello can arrive late on an abandoned one.
    const [older, newer] = room.screens.holdersOf(token)
    const person = room.personAt(sender)
    if (older && newer) room.screens.replace(older)
    else if (person && !person.lentTo && !unattended) person.covered = false
    if (person && !room.isDealt) reseat(room)
  },

  back(_, sender) {
    const person = room.personAt(sender)
    if (!person) return 'not-seated'
    person.covered = false
    if (person.token === sender.device) delete person.lentTo
  },
})
