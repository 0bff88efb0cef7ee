import { numberOf, sideOf } from '@shared/bots/roles'
import { kindOf, seededNumbers, type Game, type Move, type Seat } from '@shared/engine'
import { living } from '@shared/engine/kit'
import { makeLegalMove } from '../games/play-game'
import { Sitting } from '../games/sitting'
import { copyOf } from './copy'
import { detourFrom } from './detour'
import { HoldingBack, sortOf } from './holding-back'
import { endOf, type Fork, type LessonMaker } from './lesson'
import { alignLuck } from './luck'
import type { Onlooker, OnTurnEnd } from './onlooker'

// Games show what goes with winning, which is not always what brings it about: a player holds on to a card for a reason.
// A fork plays one round again with one choice changed and the same luck, so that the difference is that choice's doing.

/** A copy of the game at one decision. */
interface Branch {
  sitting: Sitting
  onlooker: Onlooker
  seat: Seat
  move: Move | undefined
}

/** What tells two positions apart. */
const gistOf = ({ state }: Game): string =>
  JSON.stringify(
    state.players.map(({ life, hand, inPlay }) => [life, hand.map(kindOf).sort(), inPlay.map(kindOf).sort()]),
  )

/** The forks of one game. */
export class Forks {
  private readonly branches: Branch[] = []
  /** The positions of the game itself. */
  private readonly turns: { number: number; gist: string }[] = []
  private readonly random: () => number

  /** `shares` say, by seat, at how many of its decisions the game forks. */
  constructor(
    private readonly seed: number,
    private readonly shares: number[],
  ) {
    this.random = seededNumbers(seed + 1)
  }

  beforeMove(sitting: Sitting, onlooker: Onlooker, seat: Seat, move: Move): void {
    const { game } = sitting
    const isDue = game.state.turn.number > 0 && this.random() < this.shares[seat]!
    const detour = isDue ? detourFrom(move, game.prompt(seat)!, seat, this.random) : undefined
    if (detour) {
      const bots = sitting.bots.map((_, each) => copyOf(sitting.briefed(each)))
      if (detour === 'hold back') bots[seat] = new HoldingBack(bots[seat]!, [sortOf(move)])
      const other = detour === 'hold back' ? undefined : detour
      this.branches.push({ sitting: new Sitting(game.clone(), bots), onlooker: onlooker.copy(), seat, move: other })
    }
    alignLuck(game, move, this.seed)
  }

  onTurnEnd(game: Game): void {
    this.turns.push({ number: game.state.turn.number, gist: gistOf(game) })
  }

  /** Plays the branches. `positions` must hold those of the game itself and no others, and `end` is how it ended. */
  finish(positions: LessonMaker, end: number): Fork[] {
    const ownAt = (turn: number) => {
      const position = this.turns.findIndex(({ number }) => number >= turn)
      return position < 0 ? end : position
    }
    return this.branches.flatMap((branch): Fork[] => {
      const { game } = branch.sitting
      const { number } = game.state.turn
      const side = sideOf(numberOf(game.state.players[branch.seat]!.role))
      const due = [number, number + living(game).length]
      const taken = due.map(ownAt)
      const other = this.play(branch, due, this.turns[taken[0]!]?.gist, positions)
      return other ? [{ side, taken, other }] : []
    })
  }

  /** A branch's positions at the `due` turns. There are none if its own turn ends as the game's did, with the same `gist`. */
  private play(branch: Branch, due: number[], gist: string | undefined, positions: LessonMaker): number[] | undefined {
    const { sitting, onlooker } = branch
    const { game } = sitting
    const found: number[] = []
    let isSame = false
    const onTurnEnd: OnTurnEnd = (ended, impression) => {
      isSame ||= found.length === 0 && gistOf(ended) === gist
      if (!isSame && ended.state.turn.number >= (due[found.length] ?? Infinity))
        found.push(positions.add(ended, impression))
    }
    for (let first = branch.move; game.waiting.length > 0 && found.length < due.length && !isSame; first = undefined) {
      const { seat, move } = first ? { seat: branch.seat, move: first } : sitting.next()
      alignLuck(game, move, this.seed)
      onlooker.beforeMove(game, move)
      makeLegalMove(game, seat, move, this.seed)
      onlooker.afterMove(sitting.takeEvents(), onTurnEnd)
    }
    const end = endOf(game)
    if (isSame || (found.length < due.length && end === undefined)) return undefined
    return due.map((_, at) => found[at] ?? end!)
  }
}
