import type { PersonId, PersonView, RoomView } from '@shared/protocol'
import { t } from '../../i18n'

export const everyone = (room: RoomView): PersonView[] => [...room.seats, ...room.watchers]

export const personById = (room: RoomView, id: PersonId | undefined): PersonView | undefined =>
  everyone(room).find((person) => person.id === id)

export const nextPlayers = (room: RoomView): PersonView[] =>
  room.nextGame.players.flatMap((id) => personById(room, id) ?? [])

/** The people who want to play the next game, and would not. */
export const leftOut = (room: RoomView): PersonView[] =>
  everyone(room).filter(({ id, bot, watchOnly }) => !bot && !watchOnly && !room.nextGame.players.includes(id))

/** From 1, among those who are here and have no seat in the next game. */
export function placeInLine(room: RoomView, id: PersonId | undefined): number | undefined {
  const line = leftOut(room).filter(({ away }) => !away)
  return line.findIndex((person) => person.id === id) + 1 || undefined
}

/** Tells the viewer that the next game has no seat for them, if that is so. */
export function noSeatText(room: RoomView): string | undefined {
  const place = placeInLine(room, room.you)
  return place === undefined ? undefined : t('room.next.noSeat', { place })
}

/** Whether the next game would be anything but the present seats, with everyone connected. */
export const isDealInDoubt = (room: RoomView): boolean =>
  room.nextGame.players.length < room.minSeats ||
  room.nextGame.players.join() !== room.seats.map(({ id }) => id).join() ||
  everyone(room).some(({ away, watchOnly }) => away && !watchOnly)
