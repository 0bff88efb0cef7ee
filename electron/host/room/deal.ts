import { Game, secureRandom } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { allowedCast, modeAt, rulesAt } from '@shared/sets/facts'
import { houseFor } from './house-rules'
import type { Luck } from './luck'
import { Match, matchData } from './match'
import type { Person, RoomState } from './state'

/** Each person once for every seat that they play. Where no role says who begins, `first` does. */
export function bySeat(people: Person[], first: number): Person[] {
  const seats = modeAt(people.length)?.seats
  if (seats === undefined) return people
  return [...people.slice(first), ...people.slice(0, first)].flatMap((person) =>
    Array<Person>(seats / people.length).fill(person),
  )
}

export const hasCastFor = ({ settings }: RoomState, players: number): boolean =>
  allowedCast(rulesAt(players, settings)).length >= (modeAt(players)?.seats ?? players)

const below = (limit: number, luck: Luck) => luck().readUInt32BE() % limit

/** Deals to those who are seated, with only what a table of that size plays with. It changes nothing in `state`. */
export function deal(state: RoomState, luck: Luck): { seats: Person[]; match: Match } {
  const players = state.seats.length
  const seats = bySeat(state.seats, below(players, luck))
  const rules = rulesAt(players, state.settings)
  const game = Game.deal(RULE_BOOK, {
    players,
    people: state.seats.filter(({ bot }) => !bot).length,
    house: houseFor(state, seats),
    sets: rules.sets,
    variants: rules.variants,
    options: rules,
    random: secureRandom(luck().toString('hex')),
  })
  const data = { ...matchData(game, below(2 ** 31, luck)), opensHands: rules.openHands || undefined }
  return { seats, match: new Match(data) }
}
