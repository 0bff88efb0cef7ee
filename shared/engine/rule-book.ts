import type { Ability, Card, Character, Manifest, Mode, Query, QueryName } from './content/types'
import type { FrameKind } from './frame'
import { ENGINE_FRAMES } from './frames'
import { kindOf, type CardId, type CardKind, type CharacterId, type Role, type SetId } from './public'

/** A lookup by id that throws for an unknown one, and refuses two things with the same id. */
function lookup<Item>(what: string, entries: [string, Item][]): (id: string) => Item {
  const items = new Map(entries)
  const twin = entries.find(([id, item]) => items.get(id) !== item)
  if (twin) throw new Error(`Two different ${what}s are called ${twin[0]}`)
  return (id) => {
    const item = items.get(id)
    if (item === undefined) throw new Error(`Unknown ${what}: ${id}`)
    return item
  }
}

const byId = <Item extends { id: string }>(what: string, items: Item[]) =>
  lookup<Item>(
    what,
    items.map((item) => [item.id, item]),
  )

/** The faces of each kind of card that a set adds to the deck. */
export const facesOf = ({ cards, reprints }: Manifest): Record<CardKind, string[]> => ({
  ...Object.fromEntries(cards.map(({ id, faces }) => [id, faces])),
  ...reprints,
})

/** Each set's cards. A face that an earlier copy has too gets a number, whichever sets are in play. */
function decksOf(sets: Manifest[]): Map<Manifest, CardId[]> {
  const copies = new Map<string, number>()
  function numbered(id: string): CardId {
    const copy = (copies.get(id) ?? 0) + 1
    copies.set(id, copy)
    return copy === 1 ? id : `${id}/${copy}`
  }
  const deckOf = (set: Manifest) =>
    Object.entries(facesOf(set)).flatMap(([kind, faces]) => faces.map((face) => numbered(`${kind}/${face}`)))
  return new Map(sets.map((set) => [set, deckOf(set)]))
}

/** All the content that games can use. The first set is in every game. */
export class RuleBook {
  readonly cards: Card[]
  readonly modes: Mode[]
  readonly frameKinds: FrameKind[]
  readonly kind: (kind: CardKind) => Card
  readonly card: (card: CardId) => Card
  readonly character: (id: CharacterId) => Character
  readonly mode: (id: string) => Mode
  readonly frame: (type: string) => FrameKind
  /** For each query, how it is adjusted by each character and each card that has a say in it. */
  readonly queries: Partial<Record<QueryName, Map<CharacterId | CardId, Query>>> = {}
  private readonly decks: Map<Manifest, CardId[]>

  constructor(readonly sets: Manifest[]) {
    const characters = sets.flatMap((set) => set.characters)
    this.cards = sets.flatMap((set) => set.cards)
    this.modes = sets.flatMap((set) => set.modes)
    const brought = [...this.cards, ...characters].flatMap(({ frames = [] }) => frames)
    this.frameKinds = [...new Set([...ENGINE_FRAMES, ...brought])]
    this.decks = decksOf(sets)
    this.kind = byId('card', this.cards)
    const copies = [...this.decks.values()].flat().map((card): [CardId, Card] => [card, this.kind(kindOf(card))])
    this.card = lookup('card', copies)
    this.character = byId('character', characters)
    this.mode = byId('mode', this.modes)
    this.frame = lookup(
      'frame',
      this.frameKinds.map((kind) => [kind.type, kind]),
    )
    for (const [card, kind] of copies) this.indexQueries(card, kind)
    for (const character of characters) this.indexQueries(character.id, character)
  }

  private indexQueries(id: CharacterId | CardId, { queries = {} }: Ability): void {
    for (const [name, adjust] of Object.entries(queries) as [QueryName, Query][]) {
      this.queries[name] = (this.queries[name] ?? new Map<string, Query>()).set(id, adjust)
    }
  }

  /** The named sets and the first, in this book's order. */
  setsOf(ids: readonly SetId[]): Manifest[] {
    const unknown = ids.find((id) => !this.sets.some((set) => set.id === id))
    if (unknown !== undefined) throw new Error(`Unknown set: ${unknown}`)
    return this.sets.filter((set, index) => index === 0 || ids.includes(set.id))
  }

  deckOf(ids: readonly SetId[]): CardId[] {
    return ([] as CardId[]).concat(...this.setsOf(ids).map((set) => this.decks.get(set) ?? []))
  }
}

export const modeFor = (rules: RuleBook, players: number): Mode | undefined =>
  rules.modes.find(({ roles }) => roles[players])

/** Empty when no mode has that many players. */
export const rolesFor = (rules: RuleBook, players: number): Role[] => [
  ...(modeFor(rules, players)?.roles[players] ?? []),
]
