import { LIMITS } from '@shared/protocol'
import { newSecret } from '../ids'
import type { Handlers } from '../room/inbox'
import type { Room } from '../room/room'
import { join } from '../room/seating'
import { deviceOf, personById, personByToken } from '../room/state'
import { homeOf, peopleOn } from './devices'

export function deviceMessages(room: Room): Handlers<'add-person' | 'move-seat'> {
  const { state } = room
  const isFull = (device: string) => peopleOn(state, device).length >= LIMITS.peoplePerDevice

  return {
    'add-person'({ name }, sender) {
      const { device } = sender
      if (device === undefined) return 'not-seated'
      if (state.locked && !room.isHost(sender)) return 'table-locked'
      if (isFull(device)) return 'device-full'
      // No screen is ever told this token. It only keeps the person apart from the others on the device.
      const token = newSecret()
      const refusal = join(room, { token, name })
      const person = personByToken(state, token)
      if (person) person.device = device
      return refusal
    },

    'move-seat'({ person: id, to }, sender) {
      const [person, friend] = [personById(state, id), personById(state, to)]
      if (!person || (!friend && to !== 'home' && to !== 'here')) return 'no-such-person'
      const device = friend ? deviceOf(friend) : to === 'home' ? homeOf(person) : sender.device
      if (person.bot || device === undefined) return 'not-now'
      if (device === deviceOf(person)) return undefined
      if (isFull(device)) return 'device-full'
      if (device === homeOf(person)) return void delete person.lentTo
      const [screen] = room.screens.holdersOf(device)
      if (!screen) return 'device-away'
      // A screen of protocol 1 cannot show the curtain.
      if (screen.identity?.protocol === 1) return 'device-outdated'
      Object.assign(person, { lentTo: device, covered: false })
    },
  }
}
