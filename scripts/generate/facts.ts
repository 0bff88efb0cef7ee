import { facesOf, type RuleBook } from '@shared/engine'

const byId = <Item extends { id: string }>(items: Item[], facts: (item: Item) => object) =>
  Object.fromEntries(items.map((item) => [item.id, facts(item)]))

/** What is printed on the cards. Screens get this in place of the rules. */
export function factsOf({ sets, modes }: RuleBook) {
  const cards = sets.flatMap(({ id: set, cards }) => cards.map((card) => ({ ...card, set })))
  const characters = sets.flatMap(({ id: set, characters }) => characters.map((each) => ({ ...each, set })))
  return {
    sets: byId(sets, (set) => ({ deck: facesOf(set) })),
    cards: byId(cards, ({ set, colour, purpose, reach }) => ({ set, colour, purpose, reach })),
    characters: byId(characters, ({ set, life }) => ({ set, life })),
    modes: byId(modes, ({ roles }) => ({ roles })),
  }
}
