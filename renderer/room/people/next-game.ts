import type { PersonId, PersonView, RoomView } from '@shared/protocol'
import { t } from '../../i18n'
import { PAIR_PLAYERS } from '../../pairs/lobby'

/** Each once. In `seats`, whoever plays two seats is there twice. */
export const seatedPeople = ({ seats }: Pick<RoomView, 'seats'>): PersonView[] =>
  seats.filter(({ id }, seat) => seats[seat - 1]?.id !== id)

export const everyone = (room: RoomView): PersonView[] => [...seatedPeople(room), ...room.watchers]

export const personById = (room: RoomView, id: PersonId | undefined): PersonView | undefined =>
  everyone(room).find((person) => person.id === id)

export const nextPlayers = (room: RoomView): PersonView[] =>
  room.nextGame.players.flatMap((id) => personById(room, id) ?? [])

/** The people who want to play the next game, and would not, the first in line first. */
export const leftOut = (room: RoomView): PersonView[] => room.nextGame.line.flatMap((id) => personById(room, id) ?? [])

/** From 1. Those ahead whose phones are locked count too, since they keep their places. */
export const placeInLine = (room: RoomView, id: PersonId | undefined): number | undefined =>
  room.nextGame.line.findIndex((each) => each === id) + 1 || undefined

/** Tells the viewer that the next game has no seat for them, if that is so. */
export function noSeatText(room: RoomView): string | undefined {
  const place = placeInLine(room, room.you)
  if (place === undefined) return undefined
  return t(personById(room, room.you)?.benched ? 'house.bench.youSitOut' : 'room.next.noSeat', { place })
}

/** Whether the next game would be anything but the present seats, with everyone connected. */
export const isDealInDoubt = (room: RoomView): boolean =>
  room.nextGame.players.length < PAIR_PLAYERS ||
  room.nextGame.players.join() !==
    seatedPeople(room)
      .map(({ id }) => id)
      .join() ||
  everyone(room).some(({ away, watchOnly }) => away && !watchOnly)
