import { allowedCast, rulesAt, modeAt } from '@shared/sets/facts'
import { randomInt } from 'node:crypto'
import { houseFor } from './house-rules'
import { Match } from './match'
import { seated, type Person, type RoomState } from './state'

/** Each person once for every seat that they play. Where no role says who begins, a lot does. */
export function bySeat(people: Person[], first = randomInt(people.length)): Person[] {
  const seats = modeAt(people.length)?.seats
  if (seats === undefined) return people
  return [...people.slice(first), ...people.slice(0, first)].flatMap((person) =>
    Array<Person>(seats / people.length).fill(person),
  )
}

export const hasCastFor = ({ settings }: RoomState, players: number): boolean =>
  allowedCast(rulesAt(players, settings)).length >= (modeAt(players)?.seats ?? players)

/** Deals to `seats`, as `bySeat` lists them, with only what a table of that size plays with. */
export function dealTo(state: RoomState, seats: Person[]): Match {
  const players = seated({ seats })
  const rules = rulesAt(players.length, state.settings)
  const people = players.filter(({ bot }) => !bot).length
  return Match.deal({ players: players.length, people, house: houseFor(state, seats) }, rules)
}
