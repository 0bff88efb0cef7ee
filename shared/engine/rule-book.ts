import { indexHooks } from './abilities/hook-index'
import type { Active } from './abilities/roster'
import type { Ability, Card, Character, Manifest, Mode, StoredMemory, Zone } from './content/types'
import type { FrameKind } from './frame'
import { ENGINE_FRAMES } from './frames'
import { hasFace, kindOf, type CardId, type CardKind, type CharacterId, type Role, type SetId } from './public'
import type { GameState } from './state'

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

const distinct = <Item>(items: (Item[] | undefined)[]): Item[] => [...new Set(items.flatMap((each) => each ?? []))]

/** The faces of each kind of card that a set adds. */
export const facesOf = ({ cards, reprints }: Manifest): Record<CardKind, string[]> => ({
  ...Object.fromEntries(cards.map(({ id, faces }) => [id, faces])),
  ...reprints,
})

/** Each set's cards. A face that an earlier copy has too gets a number, whichever sets are in play. */
function copiesOf(sets: Manifest[]): Map<Manifest, CardId[]> {
  const copies = new Map<string, number>()
  function numbered(id: string): CardId {
    const copy = (copies.get(id) ?? 0) + 1
    copies.set(id, copy)
    return copy === 1 ? id : `${id}/${copy}`
  }
  const cardsOf = (set: Manifest) =>
    Object.entries(facesOf(set)).flatMap(([kind, faces]) => faces.map((face) => numbered(`${kind}/${face}`)))
  return new Map(sets.map((set) => [set, cardsOf(set)]))
}

const abilitiesIn = ({ rules = [], cards, characters }: Manifest): Ability[] => [...rules, ...cards, ...characters]

/** All the content that games can use. The first set is in every game. */
export class RuleBook {
  readonly cards: Card[]
  readonly modes: Mode[]
  readonly variants: Ability[]
  readonly zones: Zone[]
  readonly frameKinds: FrameKind[]
  readonly hooks: ReturnType<typeof indexHooks>
  readonly kind: (kind: CardKind) => Card
  readonly card: (card: CardId) => Card
  readonly character: (id: CharacterId) => Character
  readonly mode: (id: string) => Mode
  readonly variant: (id: string) => Ability
  readonly zone: (id: string) => Zone
  readonly memory: (id: string) => StoredMemory
  readonly frame: (type: string) => FrameKind
  readonly activeCard: (card: CardId) => Active
  readonly activeCharacter: (id: CharacterId) => Active
  private readonly abilities: Ability[]
  private readonly copies: Map<Manifest, CardId[]>
  private readonly setOfCard: Map<CardKind, SetId>
  private readonly setOfCharacter: Map<CharacterId, SetId>
  private readonly byMoment = new Map<string, Card[]>()
  private readonly windowsBySets = new Map<string, Map<string, number>>()

  constructor(readonly sets: Manifest[]) {
    const characters = sets.flatMap((set) => set.characters)
    this.cards = sets.flatMap((set) => set.cards)
    this.modes = distinct(sets.map((set) => set.modes))
    this.variants = distinct(sets.map((set) => set.variants))
    this.zones = distinct(sets.map((set) => set.zones))
    this.abilities = distinct([...sets.map(abilitiesIn), this.variants, ...this.modes.map(({ rules }) => rules)])
    this.frameKinds = distinct([ENGINE_FRAMES, ...this.abilities.map(({ frames }) => frames)])
    this.hooks = indexHooks(this.abilities)
    this.copies = copiesOf(sets)
    this.setOfCard = new Map(sets.flatMap((set) => set.cards.map(({ id }) => [id, set.id])))
    this.setOfCharacter = new Map(sets.flatMap((set) => set.characters.map(({ id }) => [id, set.id])))

    this.kind = byId('card', this.cards)
    this.character = byId('character', characters)
    this.mode = byId('mode', this.modes)
    this.variant = byId('variant', this.variants)
    this.zone = byId('zone', this.zones)
    this.memory = byId('memory', distinct(this.abilities.map(({ memories }) => memories)))
    // Events and reasons name a card, a character or a rule by its id alone.
    byId('ability', this.abilities)
    const copies = [...this.copies.values()].flat()
    const kindOfCopy = (card: CardId) => this.kind(kindOf(card))
    this.card = lookup(
      'card',
      copies.map((card) => [card, kindOfCopy(card)]),
    )
    this.frame = lookup(
      'frame',
      this.frameKinds.map((kind) => [kind.type, kind]),
    )
    this.activeCard = lookup(
      'card',
      copies.map((card) => [card, this.active(kindOfCopy(card), 'card', card)]),
    )
    this.activeCharacter = lookup(
      'character',
      characters.map((each) => [each.id, this.active(each, 'character')]),
    )
  }

  private active(ability: Ability, origin: Active['origin'], card?: CardId): Active {
    const { standIns, use, offers, dodgeCheck } = ability
    return { ability, number: this.abilities.indexOf(ability), origin, card, standIns, use, offers, dodgeCheck }
  }

  isCharacter(id: string): boolean {
    return this.setOfCharacter.has(id)
  }

  isInGame(kind: CardKind, sets: readonly SetId[]): boolean {
    return sets.includes(this.setOfCard.get(kind) ?? '')
  }

  /** The named sets and the first, in this book's order. */
  setsOf(ids: readonly SetId[]): Manifest[] {
    const unknown = ids.find((id) => !this.sets.some((set) => set.id === id))
    if (unknown !== undefined) throw new Error(`Unknown set: ${unknown}`)
    return this.sets.filter((set, index) => index === 0 || ids.includes(set.id))
  }

  /** Every card of the named sets, with a face or without. */
  cardsOf(ids: readonly SetId[]): CardId[] {
    return ([] as CardId[]).concat(...this.setsOf(ids).map((set) => this.copies.get(set) ?? []))
  }

  deckOf(ids: readonly SetId[]): CardId[] {
    return this.cardsOf(ids).filter(hasFace)
  }

  charactersOf(ids: readonly SetId[]): CharacterId[] {
    return this.setsOf(ids).flatMap((set) => set.characters.map(({ id }) => id))
  }

  /** The kinds of card that are played from the hand at a moment. */
  playedAt(moment: string): Card[] {
    const kinds = this.byMoment.get(moment) ?? this.cards.filter(({ fromHand }) => fromHand[moment])
    this.byMoment.set(moment, kinds)
    return kinds
  }

  private standingRules({ mode, variants = [] }: GameState, sets: readonly SetId[]): Ability[] {
    return distinct([this.mode(mode).rules, ...this.setsOf(sets).map(({ rules }) => rules), variants.map(this.variant)])
  }

  /** The standing rules of a game, and then the cards in force. */
  tableAbilities(state: GameState): Active[] {
    const inForce = this.zones.flatMap(({ id, inForce }) => (inForce && state.zones?.[id]) || [])
    return [
      ...this.standingRules(state, state.sets).map((rule) => this.active(rule, 'table')),
      ...inForce.map((card): Active => ({ ...this.activeCard(card), origin: 'table' })),
    ]
  }

  /** For each window, how many abilities could act in it in this game. A character can come without their set. */
  windowsOf(state: GameState): Map<string, number> {
    const sets = state.sets.slice()
    for (const { character = '' } of state.players) {
      const set = this.setOfCharacter.get(character)
      if (set !== undefined && !sets.includes(set)) sets.push(set)
    }
    const key = `${state.mode} ${state.sets.length} ${sets} ${state.variants}`
    const known = this.windowsBySets.get(key)
    if (known) return known
    const counts = new Map<string, number>()
    const abilities = distinct([
      this.standingRules(state, state.sets),
      ...this.setsOf(state.sets).map(({ cards }) => cards),
      ...this.setsOf(sets).map(({ characters }): Ability[] => characters),
    ])
    for (const { triggers, watches } of abilities) {
      for (const name of Object.keys({ ...triggers, ...watches })) counts.set(name, (counts.get(name) ?? 0) + 1)
    }
    this.windowsBySets.set(key, counts)
    return counts
  }
}

/** The mode that a table of this size plays unless it chooses another. */
export const modeFor = (rules: RuleBook, players: number): Mode | undefined =>
  rules.modes.find(({ roles }) => roles[players])

/** Empty when no mode has that many players. */
export const rolesFor = (rules: RuleBook, players: number): Role[] => [
  ...(modeFor(rules, players)?.roles[players] ?? []),
]
