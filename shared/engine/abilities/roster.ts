import type { Ability } from '../content/types'
import type { CardId, CharacterId, Seat } from '../public'
import type { RuleBook } from '../rule-book'
import type { GameState, Player } from '../state'

/** An ability as a character, one copy of a card, or the table has it. */
export interface Active {
  ability: Ability
  /** The ability's place in the rule book. */
  number: number
  origin: 'table' | 'character' | 'card'
  card: CardId | undefined
  // Copied from the ability, whose many shapes make it slow to read.
  standIns: Ability['standIns']
  use: Ability['use']
  offers: Ability['offers']
  dodgeCheck: Ability['dodgeCheck']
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
  private ofTable: Active[] | undefined
  private ofSeat: (Active[] | undefined)[]
  private everyone: { silencing: Held[]; polling: Held[] } | undefined
  private inSets: Map<string, number> | undefined

  constructor(
    private readonly rules: RuleBook,
    private readonly state: GameState,
  ) {
    this.ofSeat = state.players.map(() => undefined)
  }

  /** To be called when a player's cards in play change. */
  cardsChanged(seat: Seat, card: CardId): void {
    this.ofSeat[seat] = undefined
    const { number } = this.rules.activeCard(card)
    if (this.isSilencing(number) || this.isPolling(number)) this.everyone = undefined
  }

  /** To be called when anyone's characters change, or the cards in force. */
  reset(): void {
    this.ofSeat.fill(undefined)
    this.ofTable = this.everyone = this.inSets = undefined
  }

  table(): readonly Active[] {
    return (this.ofTable ??= this.rules.tableAbilities(this.state))
  }

  /** A player's characters, their cards in play, and the table's rules. Some may be silenced. */
  of(seat: Seat): readonly Active[] {
    return this.ofSeat[seat] ?? this.list(seat)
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
    return (this.inSets ??= this.rules.windowsOf(this.state)).get(window) ?? 0
  }

  private list(seat: Seat): Active[] {
    const player = this.state.players[seat] as Player
    const list: Active[] = []
    if (player.character !== undefined) list.push(this.rules.activeCharacter(player.character))
    if (player.borrowed !== undefined) list.push(...borrowedBy(player).map(this.rules.activeCharacter))
    for (const card of player.inPlay) list.push(this.rules.activeCard(card))
    for (const active of this.table()) list.push(active)
    return (this.ofSeat[seat] = list)
  }

  private isSilencing(number: number): boolean {
    return this.rules.hooks.filters.silences?.[number] !== undefined
  }

  private isPolling(number: number): boolean {
    return this.rules.hooks.triggers.betweenEffects?.[number] !== undefined
  }

  private listEveryone() {
    const silencing: Held[] = []
    const polling: Held[] = []
    const sort = (owner: Seat | undefined, active: Active) => {
      if (this.isSilencing(active.number)) silencing.push({ owner, active })
      if (this.isPolling(active.number)) polling.push({ owner, active })
    }
    for (const active of this.table()) sort(undefined, active)
    for (let seat = 0; seat < this.ofSeat.length; seat++) {
      for (const active of this.of(seat)) if (active.origin !== 'table') sort(seat, active)
    }
    return (this.everyone = { silencing, polling })
  }
}
