import { freeFaces, isGuestFace, regularNamed } from '@shared/company'
import type { Handlers } from './inbox'
import type { Room } from './room'
import { everyone, type Person, type RoomState } from './state'

const freeFor = (state: RoomState, person: Person) => freeFaces(everyone(state).filter((other) => other !== person))

export const portraitOf = ({ face, bot, name }: Person): string | undefined => face ?? (bot && regularNamed(name)?.face)

/** Gives a newcomer the face that their device remembers if it is free, and else another. */
export function dealFace(state: RoomState, person: Person, wish: string | undefined): void {
  const free = freeFor(state, person)
  person.face ??= free.find((face) => face === wish) ?? free[0]
}

export const faceMessages = (room: Room): Handlers<'face'> => ({
  face({ face }, sender) {
    const person = room.personAt(sender)
    if (!person) return 'not-seated'
    if (!isGuestFace(face)) return 'bad-message'
    if (face !== person.face && !freeFor(room.state, person).includes(face)) return 'not-now'
    person.face = face
  },
})
