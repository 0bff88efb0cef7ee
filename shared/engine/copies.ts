import type { Active } from './abilities/roster'
import { newAction } from './actions/offer'
import type { Card, Manifest } from './content/types'
import type { Action, CardId, CardKind } from './public'

/** One physical card, with the actions on it that never change. */
export interface Copy {
  kind: Card
  active: Active
  onlyAsAnswer: Action
  notAnAnswer: Action
  discard: Action
  pick: Action
}

export const copyOf = (card: CardId, kind: Card, active: Active): Copy => ({
  kind,
  active,
  onlyAsAnswer: newAction('play', card, { code: 'only-as-answer' }),
  notAnAnswer: newAction('play', card, { code: 'not-an-answer' }),
  discard: newAction('discard', card),
  pick: newAction('pick', card),
})

/** The faces of each kind of card that a set adds. */
export const facesOf = ({ cards, reprints }: Manifest): Record<CardKind, string[]> => ({
  ...Object.fromEntries(cards.map(({ id, faces }) => [id, faces])),
  ...reprints,
})

/** Each set's cards. A face that an earlier copy has too gets a number, whichever sets are in play. */
export function cardIdsOf(sets: Manifest[]): Map<Manifest, CardId[]> {
  const copies = new Map<string, number>()
  function numbered(id: string): CardId {
    const copy = (copies.get(id) ?? 0) + 1
    copies.set(id, copy)
    return copy === 1 ? id : `${id}/${copy}`
  }
  const cardsOf = (set: Manifest) =>
    Object.entries(facesOf(set)).flatMap(([kind, faces]) => faces.map((face) => numbered(`${kind}/${face}`)))
  // Strings that have been an object's keys compare by address, and not letter by letter.
  const interned = (ids: CardId[]) => Object.keys(Object.fromEntries(ids.map((id) => [id, true])))
  return new Map(sets.map((set) => [set, interned(cardsOf(set))]))
}
