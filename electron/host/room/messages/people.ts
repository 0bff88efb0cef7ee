import type { Handlers } from '../inbox'
import type { Room } from '../room'
import { addBot, join, remove, reorder } from '../seating'
import { deviceOf, personById } from '../state'

type PeopleMessage = 'join' | 'leave' | 'remove' | 'add-bot' | 'set-bot' | 'reorder' | 'cover' | 'grant-host'

export function peopleMessages(room: Room): Handlers<PeopleMessage> {
  const { state } = room
  return {
    join({ name, watch, face }, sender) {
      const { token } = sender
      if (token === undefined) return 'not-seated'
      if (state.locked && !room.personAt(sender) && !room.isHost(sender)) return 'table-locked'
      return join(room, { token, name, watch, face })
    },

    leave({ person: id }, sender) {
      const person = id === undefined ? room.personAt(sender) : personById(state, id)
      if (id !== undefined && (!person || deviceOf(person) !== sender.device)) return 'not-on-device'
      if (!person) return 'not-seated'
      remove(room, person, 'left')
    },

    remove({ person: id }) {
      const person = personById(state, id)
      if (!person) return 'no-such-person'
      remove(room, person, 'removed')
    },

    'add-bot': ({ level }) => (room.isDealt ? 'not-now' : addBot(state, level)),

    'set-bot'({ person: id, level }) {
      const person = personById(state, id)
      if (!person) return 'no-such-person'
      if (!person.bot) return 'not-now'
      person.bot = level
    },

    reorder: ({ order }) => (room.isDealt ? 'not-now' : reorder(state, order)),

    cover({ person: id, on }) {
      const person = personById(state, id)
      if (!person) return 'no-such-person'
      if (person.bot) return 'not-now'
      if (!state.seats.includes(person)) return 'not-seated'
      person.covered = on
    },

    'grant-host'({ person: id, on }) {
      const person = personById(state, id)
      if (!person) return 'no-such-person'
      if (person.bot) return 'not-now'
      person.host = on
    },
  }
}
