import type { WindowHooks } from '../content/hooks'
import type { Ability } from '../content/types'
import type { CardId, CharacterId, Seat } from '../public'
import type { RuleBook } from '../rule-book'
import type { Frame, GameState, Player } from '../state'
import type { HookIndex } from './hook-index'

/** An ability as a character, one copy of a card, or the table has it. */
export interface Active {
  ability: Ability
  /** The ability's place in the rule book. */
  number: number
  origin: 'table' | 'character' | 'card'
  card: CardId | undefined
  // The rest is copied from the ability, whose many shapes make it slow to read.
  standIns: Ability['standIns']
  use: Ability['use']
  offers: Ability['offers']
  dodgeCheck: Ability['dodgeCheck']
  betweenEffects: WindowHooks['betweenEffects']
  silences: boolean
  bans: boolean
  givesImmunity: boolean
  /** A card that is discarded from play for its effect. */
  isSpent: boolean
}

/** A player's characters, their cards in play and the table's rules, with what any of them can do. */
export interface Holding {
  abilities: Active[]
  hasStandIns: boolean
  hasMoves: boolean
  hasBans: boolean
  hasImmunity: boolean
}

export interface Held {
  /** Absent for the table. */
  owner: Seat | undefined
  active: Active
}

export const borrowedBy = ({ borrowed, alsoBorrowed = [] }: Player): CharacterId[] =>
  borrowed === undefined ? [] : [borrowed, ...alsoBorrowed]

/**
 * The one list of active abilities: the table's, and each player's characters and cards. It follows from the state alone,
 * and is kept only because it is read far more often than it changes.
 */
export class Roster {
  /** The distances from the last player who was asked for them, until the next effect. */
  distances: { from: Seat; to: number[] } | undefined
  /** The steps of each player's turn, which depend only on `hooks`. */
  turnSteps: (readonly Frame[] | undefined)[] = []
  private ofTable: Active[] | undefined
  private ofSeat: (Holding | undefined)[]
  private everyone: { silencing: Held[]; polling: Held[] } | undefined
  private index: HookIndex | undefined
  private isShared: boolean | undefined

  constructor(
    private readonly rules: RuleBook,
    private readonly state: GameState,
  ) {
    this.ofSeat = new Array<undefined>(state.players.length)
  }

  /** Takes over what has been worked out for a state with the same characters and the same cards on the table. */
  adopt(other: Roster): void {
    this.ofSeat = other.ofSeat.slice()
    this.ofTable = other.ofTable
    this.everyone = other.everyone
    this.index = other.index
  }

  /** To be called when a player's cards in play change. */
  cardsChanged(seat: Seat, card: CardId): void {
    this.ofSeat[seat] = undefined
    const { silences, betweenEffects } = this.rules.copy(card).active
    if (silences || betweenEffects) this.everyone = undefined
  }

  /** To be called when anyone's characters change, who plays a seat, or the cards in force. */
  reset(): void {
    this.ofSeat = new Array<undefined>(this.state.players.length)
    this.turnSteps = []
    this.ofTable = this.everyone = this.index = this.isShared = undefined
  }

  /** Whether any player has several seats. */
  get hasSharedHands(): boolean {
    return (this.isShared ??= this.state.players.some(({ controller }) => controller !== undefined))
  }

  get hooks(): HookIndex {
    return (this.index ??= this.rules.hooksOf(this.state))
  }

  table(): readonly Active[] {
    return (this.ofTable ??= this.rules.tableAbilities(this.state))
  }

  holding(seat: Seat): Holding {
    return this.ofSeat[seat] ?? this.list(seat)
  }

  /** A player's abilities. Some may be silenced. */
  of(seat: Seat): readonly Active[] {
    return this.holding(seat).abilities
  }

  /** Everyone's abilities that can silence others. */
  get silencing(): readonly Held[] {
    return (this.everyone ?? this.listEveryone()).silencing
  }

  /** Everyone's abilities that act between effects. */
  get polling(): readonly Held[] {
    return (this.everyone ?? this.listEveryone()).polling
  }

  /** How many abilities of this game's sets act in a window, whether or not anyone has them now. */
  couldActIn(window: string): number {
    return this.hooks.windows.get(window)?.count ?? 0
  }

  private list(seat: Seat): Holding {
    const player = this.state.players[seat] as Player
    const abilities: Active[] = []
    if (player.character !== undefined) abilities.push(this.rules.activeCharacter(player.character))
    if (player.borrowed !== undefined) abilities.push(...borrowedBy(player).map(this.rules.activeCharacter))
    for (const card of player.inPlay) abilities.push(this.rules.copy(card).active)
    for (const active of this.table()) abilities.push(active)
    const holding = { abilities, hasStandIns: false, hasMoves: false, hasBans: false, hasImmunity: false }
    for (const { standIns, use, offers, bans, givesImmunity } of abilities) {
      if (standIns) holding.hasStandIns = true
      if (use || offers) holding.hasMoves = true
      if (bans) holding.hasBans = true
      if (givesImmunity) holding.hasImmunity = true
    }
    return (this.ofSeat[seat] = holding)
  }

  private listEveryone() {
    const silencing: Held[] = []
    const polling: Held[] = []
    const sort = (owner: Seat | undefined, active: Active) => {
      if (active.silences) silencing.push({ owner, active })
      if (active.betweenEffects) polling.push({ owner, active })
    }
    for (const active of this.table()) sort(undefined, active)
    for (let seat = 0; seat < this.state.players.length; seat++) {
      for (const active of this.of(seat)) if (active.origin !== 'table') sort(seat, active)
    }
    return (this.everyone = { silencing, polling })
  }
}
