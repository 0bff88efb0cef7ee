import { facesOf, type RuleBook } from '@shared/engine'

const byId = <Item extends { id: string }>(items: Item[], facts: (item: Item) => object) =>
  Object.fromEntries(items.map((item) => [item.id, facts(item)]))

/** What is printed on the cards. Screens get this in place of the rules. */
export function factsOf({ sets, modes }: RuleBook, primed: string[]) {
  const cards = sets.flatMap(({ id: set, cards }) => cards.map((card) => ({ ...card, set })))
  const characters = sets.flatMap(({ id: set, characters }) => characters.map((each) => ({ ...each, set })))
  return {
    sets: byId(sets, (set) => ({
      version: set.version,
      deck: facesOf(set),
      modes: set.modes?.map(({ id }) => id),
      zones: set.zones?.map(({ id, inForce, eachRound }) => ({ id, inForce, eachRound })),
      counters: set.counters,
      bringsBack: [set, ...(set.variants ?? [])].filter((each) => each.bringsBack).map(({ id }) => id),
      hasPrimer: primed.includes(set.id) || undefined,
      variants: set.variants?.map(({ id }) => id),
    })),
    cards: byId(cards, ({ set, colour, purpose, reach, price }) => ({ set, colour, purpose, reach, price })),
    characters: byId(characters, ({ set, life, needsSet }) => ({ set, life, needsSet })),
    modes: byId(modes, ({ roles, seats, onlyWith, sides, targets, extraLife }) => ({
      roles,
      seats,
      onlyWith,
      sides,
      targets,
      extraLife,
    })),
  }
}
