import { playerOf, type GameView } from '@shared/engine/public'
import { botLevelOf, deviceOf, everyone, type Person, type RoomState } from '../room/state'

/** The people who play on a device now, in the order of their seats. */
export const peopleOn = (state: RoomState, device: string | undefined): Person[] =>
  device === undefined ? [] : everyone(state).filter((person) => deviceOf(person) === device)

/** `peopleOn` for every device at once. */
export function peopleByDevice(state: RoomState): Map<string | undefined, Person[]> {
  const byDevice = new Map<string | undefined, Person[]>()
  for (const person of everyone(state)) {
    const device = deviceOf(person)
    if (device !== undefined) byDevice.set(device, [...(byDevice.get(device) ?? []), person])
  }
  return byDevice
}

/** The others on a person's device. */
export const companionsOf = (state: RoomState, person: Person): Person[] =>
  peopleOn(state, deviceOf(person)).filter((other) => other.id !== person.id)

/** The device that a person has when their seat is not lent to another. */
export const homeOf = ({ device, token }: Person): string | undefined => device ?? token

export const askedPeople = ({ seats }: RoomState, view: GameView): Person[] =>
  view.waiting.flatMap((seat) => seats[playerOf(view, seat)] ?? []).filter((person) => !botLevelOf(person))
