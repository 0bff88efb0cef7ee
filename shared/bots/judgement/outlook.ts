import type { PlayerView, Seat } from '../../engine/public'
import { bangsWith, loreOf, traitsOf, type CharacterLore } from '../lore'
import { UNREAD, type HandRead } from '../memory/hands'
import { othersOf, playerAt } from '../seats'
import { stanceOf, type Stance, type Standpoint } from './stance'

/** One decision's picture of the game: the view, with what the bot remembers and wants. */
export class Outlook {
  readonly view
  readonly me
  readonly memory
  readonly weights
  readonly self: PlayerView
  readonly traits: CharacterLore
  readonly others: Seat[]
  private stance?: Stance

  constructor(
    private readonly standpoint: Standpoint,
    private readonly readsHands: boolean,
  ) {
    this.view = standpoint.view
    this.me = standpoint.me
    this.memory = standpoint.memory
    this.weights = standpoint.weights
    this.self = this.player(this.me.seat)
    this.traits = traitsOf(this.self)
    this.others = othersOf(this.view, this.me.seat)
  }

  player(seat: Seat): PlayerView {
    return playerAt(this.view, seat)
  }

  hostility(seat: Seat): number {
    return (this.stance ??= stanceOf(this.standpoint)).hostility[seat] ?? 0
  }

  bounty(seat: Seat): number {
    return (this.stance ??= stanceOf(this.standpoint)).bounty[seat] ?? 0
  }

  read(seat: Seat): HandRead {
    return this.readsHands ? this.memory.hands.of(seat) : UNREAD
  }

  get bangsInHand(): number {
    return this.me.hand.filter((card) => bangsWith(loreOf(card), this.traits)).length
  }

  get beerWorks(): boolean {
    return this.others.length > 1
  }
}
