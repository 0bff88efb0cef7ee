import { legalMoves, VERBS, type Action, type Move, type Prompt, type Question } from '../../engine/public'
import type { GameContext } from '../../engine/knowledge-kit'
import { canWait } from '../sensible'
import { GROUP, GROUP_COUNT, Rows, SEATS, type Circle, type Lexicon } from './lexicon'

export interface Option {
  move: Move
  action: Action
  /** The outputs that add up to the wish for it. Moves with the same rows differ only in a card's face. */
  rows: number[]
}

/** A card that is played in answer counts as if it had a verb of its own. */
const ANSWER = VERBS.length
const [PICK, DISCARD, CHARACTER] = (['pick', 'discard', 'character'] as const).map((verb) => VERBS.indexOf(verb)) as [
  number,
  number,
  number,
]

const isSame = (one: number[], other: number[]) =>
  one.length === other.length && one.every((row, at) => row === other[at])

/** What the rules warn of is left out, but for a shorter gun: with three players everyone is near. */
function isSensible(action: Action, question: Question): boolean {
  const { blocked, warning, cost } = action
  return !blocked && (!warning || warning === 'shorter-gun') && !cost?.outcome && !canWait(action, question)
}

/** The moves that an instinct chooses from, and the network's outputs that stand for each. */
export class Options {
  readonly rows = new Rows()
  /** The output that gives the player's chance to win. */
  readonly chance = this.rows.take(1)
  private readonly spending = this.rows.take(1)
  private readonly groupAt = this.rows.take(GROUP_COUNT * SEATS)
  private readonly groupTaken = this.rows.take(GROUP_COUNT * SEATS)
  private readonly groupLost = this.rows.take(GROUP_COUNT)
  /** A card, a character, or neither. */
  private readonly things: number
  private readonly verbWith: number
  private readonly thingAt: number
  private readonly kindTaken: number
  private readonly takesBlind: number

  constructor(private readonly lexicon: Lexicon) {
    const { kinds, characters } = lexicon.known
    this.things = kinds.length + characters.length + 1
    this.verbWith = this.rows.take((ANSWER + 1) * this.things)
    this.thingAt = this.rows.take(this.things * SEATS)
    this.kindTaken = this.rows.take(kinds.length * SEATS)
    this.takesBlind = this.rows.take(this.things * SEATS)
  }

  of(game: GameContext, circle: Circle, { actions }: Prompt, question: Question): Option[] {
    const options: Option[] = []
    for (const action of actions) {
      if (!isSensible(action, question)) continue
      for (const move of legalMoves({ actions: [action] })) {
        if (action.targets?.some(({ seat, warning }) => warning && seat === move.target)) continue
        const rows = this.rowsFor(game, circle, question, action, move)
        if (!options.some((option) => isSame(option.rows, rows))) options.push({ move, action, rows })
      }
    }
    return options
  }

  private rowFor(verb: number, thing: number): number {
    return this.verbWith + verb * this.things + thing
  }

  private thingFor(character: string | undefined): number {
    return character === undefined
      ? this.things - 1
      : this.lexicon.known.kinds.length + this.lexicon.character(character)
  }

  private rowsFor({ state }: GameContext, circle: Circle, { shape }: Question, action: Action, move: Move): number[] {
    const { lexicon } = this
    const { verb, card, character, pile, target, take, pay } = move
    if (verb === 'copy') return [this.rowFor(CHARACTER, this.thingFor(state.players[target!]!.character))]
    if (pile === 'discard') return [this.rowFor(PICK, lexicon.card(state.discard.at(-1)!).kind)]
    const word = card === undefined ? undefined : lexicon.card(card)
    const thing = word?.kind ?? this.thingFor(character)
    const isAnswer = verb === 'play' && shape === 'answer'
    const rows = [this.rowFor(isAnswer ? ANSWER : verb === 'return' ? DISCARD : VERBS.indexOf(verb), thing)]
    const place = target === undefined ? 0 : circle.indexOf(target)
    if (shape === 'turn' && verb !== 'end') {
      const isLaid = verb === 'play' && lexicon.rules.card(card!).colour === 'green'
      const group = action.as ? GROUP.shot : isLaid ? GROUP.green : (word?.group ?? GROUP[action.purpose ?? 'draw'])
      rows.push(this.spending, this.groupAt + group * SEATS + place)
    }
    if (word && (verb === 'discard' || verb === 'return')) rows.push(this.groupLost + word.group)
    if (target !== undefined) rows.push(this.thingAt + thing * SEATS + place)
    if (take === 'hand') rows.push(this.takesBlind + thing * SEATS + place)
    else if (take !== undefined) {
      const { kind, group } = lexicon.card(take)
      rows.push(this.kindTaken + kind * SEATS + place, this.groupTaken + group * SEATS + place)
    }
    if (pay) rows.push(...pay.map((each) => this.rowFor(DISCARD, lexicon.card(each).kind)).sort((a, b) => a - b))
    return rows
  }
}
