import type { RuleBook } from '../../engine/knowledge-kit'
import type { CardId, CardKind, CharacterId, Seat } from '../../engine/public'
import { isAimed } from '../evaluator/weights'
import { answerSortOf, SHOT_BACK } from '../memory/hands'

/** The cards and characters that an instinct has met. */
export interface Known {
  kinds: CardKind[]
  characters: CharacterId[]
}

/** What is learnt about one card carries over to the others of its group. */
const GROUPS = [
  'shot',
  'attack',
  'attackAll',
  'defend',
  'heal',
  'draw',
  'take',
  'gun',
  'gear',
  'trap',
  'hazard',
  'green',
] as const
type Group = (typeof GROUPS)[number]
export const GROUP = Object.fromEntries(GROUPS.map((name, at) => [name, at])) as Record<Group, number>
export const GROUP_COUNT = GROUPS.length

export const SEATS = 3

export interface Word {
  kind: number
  group: number
}

/** Hands out the rows of a layer, block by block. */
export class Rows {
  count = 0

  /** Gives the first row of the block. */
  take(length: number): number {
    this.count += length
    return this.count - length
  }
}

/** Numbers for cards and characters, which say where their rows are. */
export class Lexicon {
  private readonly words = new Map<CardId, Word>()

  constructor(
    readonly rules: RuleBook,
    readonly known: Known,
  ) {}

  /** Whether this is a kind of card that counts against the BANG! limit. */
  isShot(id: string): boolean {
    return this.known.kinds.includes(id) && answerSortOf(this.rules.kind(id)) === SHOT_BACK
  }

  card(card: CardId): Word {
    return this.words.get(card) ?? this.learn(card)
  }

  character(id: CharacterId | undefined): number {
    return this.known.characters.indexOf(id ?? '')
  }

  private learn(card: CardId): Word {
    const kind = this.rules.card(card)
    const { id, purpose, reach } = kind
    let group: Group = reach === undefined ? purpose : 'gun'
    if (purpose === 'attack') group = this.isShot(id) ? 'shot' : isAimed(kind) ? 'attack' : 'attackAll'
    if (purpose === 'trap' && !isAimed(kind)) group = 'hazard'
    const word = { kind: this.known.kinds.indexOf(id), group: GROUP[group] }
    this.words.set(card, word)
    return word
  }
}

/** The three roles differ only in who begins, so a player sees the seats as their own, their quarry's and their hunter's. */
export type Circle = readonly Seat[]
