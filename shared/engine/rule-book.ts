import type { Card, Character, Manifest, Mode } from './content/types'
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

function cardIds(sets: Manifest[]): CardId[] {
  const copies = new Map<string, number>()
  const printed = sets.flatMap((set) => Object.entries(facesOf(set)))
  return printed
    .flatMap(([kind, faces]) => faces.map((face) => `${kind}/${face}`))
    .map((id) => {
      const copy = (copies.get(id) ?? 0) + 1
      copies.set(id, copy)
      return copy === 1 ? id : `${id}/${copy}`
    })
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
  private readonly decks = new Map<string, readonly CardId[]>()

  constructor(readonly sets: Manifest[]) {
    const characters = sets.flatMap((set) => set.characters)
    this.cards = sets.flatMap((set) => set.cards)
    this.modes = sets.flatMap((set) => set.modes)
    const brought = [...this.cards, ...characters].flatMap(({ frames = [] }) => frames)
    this.frameKinds = [...new Set([...ENGINE_FRAMES, ...brought])]
    this.kind = byId('card', this.cards)
    this.card = lookup(
      'card',
      cardIds(sets).map((card) => [card, this.kind(kindOf(card))]),
    )
    this.character = byId('character', characters)
    this.mode = byId('mode', this.modes)
    this.frame = lookup(
      'frame',
      this.frameKinds.map((kind) => [kind.type, kind]),
    )
  }

  /** The named sets and the first, in this book's order. */
  setsOf(ids: readonly SetId[]): Manifest[] {
    const unknown = ids.find((id) => !this.sets.some((set) => set.id === id))
    if (unknown !== undefined) throw new Error(`Unknown set: ${unknown}`)
    return this.sets.filter((set, index) => index === 0 || ids.includes(set.id))
  }

  deckOf(ids: readonly SetId[]): readonly CardId[] {
    const deck = this.decks.get(ids.join()) ?? cardIds(this.setsOf(ids))
    this.decks.set(ids.join(), deck)
    return deck
  }
}

export const modeFor = (rules: RuleBook, players: number): Mode | undefined =>
  rules.modes.find(({ roles }) => roles[players])

/** Empty when no mode has that many players. */
export const rolesFor = (rules: RuleBook, players: number): Role[] => [
  ...(modeFor(rules, players)?.roles[players] ?? []),
]
