import { indexHooks, type HookIndex } from './abilities/hook-index'
import type { Active } from './abilities/roster'
import { fullPlay } from './content/shapes'
import type { Ability, Card, Character, Manifest, Mode, StoredMemory, Zone } from './content/types'
import { cardIdsOf, copyOf, type Copy } from './copies'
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

const abilitiesIn = ({ rules = [], cards, characters }: Manifest): Ability[] => [...rules, ...cards, ...characters]

/** All the content that games can use. The first set is in every game. */
export class RuleBook {
  readonly cards: Card[]
  readonly modes: Mode[]
  readonly variants: Ability[]
  readonly zones: Zone[]
  readonly frameKinds: FrameKind[]
  readonly kind: (kind: CardKind) => Card
  readonly character: (id: CharacterId) => Character
  readonly mode: (id: string) => Mode
  readonly variant: (id: string) => Ability
  readonly zone: (id: string) => Zone
  readonly memory: (id: string) => StoredMemory
  readonly frame: (type: string) => FrameKind
  readonly copy: (card: CardId) => Copy
  readonly activeCharacter: (id: CharacterId) => Active
  private readonly abilities: Ability[]
  private readonly copies: Map<Manifest, CardId[]>
  private readonly decks: Map<Manifest, CardId[]>
  private readonly setOfCard: Map<CardKind, SetId>
  private readonly setOfCharacter: Map<CharacterId, SetId>
  private readonly byMoment = new Map<string, Card[]>()
  private readonly indexes = new Map<string, HookIndex>()
  private readonly standing: Map<Ability, Active>

  /** `modes` are those that belong to no set. */
  constructor(
    readonly sets: Manifest[],
    modes: Mode[] = [],
  ) {
    const characters = sets.flatMap((set) => set.characters)
    this.cards = sets.flatMap((set) => set.cards)
    this.modes = distinct([...sets.map((set) => set.modes), modes])
    this.variants = distinct(sets.map((set) => set.variants))
    this.zones = distinct(sets.map((set) => set.zones))
    this.abilities = distinct([...sets.map(abilitiesIn), this.variants, ...this.modes.map(({ rules }) => rules)])
    this.frameKinds = distinct([ENGINE_FRAMES, ...this.abilities.map(({ frames }) => frames)])
    this.copies = cardIdsOf(sets)
    this.decks = new Map([...this.copies].map(([set, cards]) => [set, cards.filter(hasFace)]))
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
    const copyAt = (card: CardId, kind = this.kind(kindOf(card))) => copyOf(card, kind, this.active(kind, 'card', card))
    this.copy = lookup(
      'card',
      [...this.copies.values()].flat().map((card) => [card, copyAt(card)]),
    )
    this.frame = lookup(
      'frame',
      this.frameKinds.map(({ type, fields, rules }) => [type, { type, fields, rules }]),
    )
    this.activeCharacter = lookup(
      'character',
      characters.map((each) => [each.id, this.active(each, 'character')]),
    )
    this.standing = new Map(this.abilities.map((ability) => [ability, this.active(ability, 'table')]))
  }

  private active(ability: Ability & Partial<Card>, origin: Active['origin'], card?: CardId): Active {
    const { standIns, use, offers, dodgeCheck, triggers, filters = {}, fromPlay = {} } = ability
    return {
      ability,
      number: this.abilities.indexOf(ability),
      origin,
      card,
      standIns,
      use: use && fullPlay(use),
      offers,
      dodgeCheck,
      betweenEffects: triggers?.betweenEffects,
      silences: 'silences' in filters,
      bans: 'bans' in filters,
      givesImmunity: 'immuneTo' in filters,
      isSpent: Object.values(fromPlay).some(Boolean),
    }
  }

  card(card: CardId): Card {
    return this.copy(card).kind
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
    return ([] as CardId[]).concat(...this.setsOf(ids).map((set) => this.decks.get(set) ?? []))
  }

  /** Those that a game can deal. */
  charactersOf({ sets, house }: Pick<GameState, 'sets' | 'house'>): CharacterId[] {
    const whole = this.setsOf(sets)
    return this.setsOf([...sets, ...(house?.charactersFrom ?? [])])
      .flatMap((set) => set.characters.filter(({ needsSet }) => !needsSet || whole.includes(set)).map(({ id }) => id))
      .filter((id) => !house?.banned?.includes(id))
  }

  /** The kinds of card that are played from the hand at a moment. */
  playedAt(moment: string): Card[] {
    const kinds = this.byMoment.get(moment) ?? this.cards.filter(({ fromHand }) => fromHand[moment])
    this.byMoment.set(moment, kinds)
    return kinds
  }

  private standingRules({ mode, variants = [], house }: GameState, sets: readonly SetId[]): Ability[] {
    const withoutCards = house?.charactersFrom ? this.setsOf(house.charactersFrom) : []
    return distinct([
      this.mode(mode).rules,
      ...this.setsOf(sets).map(({ rules }) => rules),
      ...withoutCards.map(({ characterRules }) => characterRules),
      variants.map(this.variant),
    ])
  }

  /** The standing rules of a game, and then the cards in force. */
  tableAbilities(state: GameState): Active[] {
    const abilities: Active[] = []
    for (const rule of this.standingRules(state, state.sets)) abilities.push(this.standing.get(rule) as Active)
    for (const { id, inForce } of this.zones) {
      for (const card of (inForce && state.zones?.[id]) || [])
        abilities.push({ ...this.copy(card).active, origin: 'table' })
    }
    return abilities
  }

  /** The hooks that can occur in a game. A character can come without their set. */
  hooksOf(state: GameState): HookIndex {
    const sets = state.sets.concat(state.house?.charactersFrom ?? [])
    for (const { character = '' } of state.players) {
      const set = this.setOfCharacter.get(character)
      if (set !== undefined && !sets.includes(set)) sets.push(set)
    }
    const key = `${state.mode} ${state.sets.length} ${sets} ${state.variants} ${state.house?.charactersFrom}`
    const known = this.indexes.get(key)
    if (known) return known
    const abilities = distinct([
      this.standingRules(state, state.sets),
      ...this.setsOf(state.sets).map(({ cards }) => cards),
      ...this.setsOf(sets).map(({ characters }): Ability[] => characters),
    ])
    const index = indexHooks(this.abilities, abilities)
    this.indexes.set(key, index)
    return index
  }
}

/** The mode that a table of this size plays unless it chooses another. */
export const modeFor = (rules: RuleBook, players: number): Mode | undefined =>
  rules.modes.find(({ roles }) => roles[players])

/** Empty when no mode has that many players. */
export const rolesFor = (rules: RuleBook, players: number): Role[] => [
  ...(modeFor(rules, players)?.roles[players] ?? []),
]
