import {
  elimination,
  frameKind,
  hasAbility,
  query,
  playerAt,
  seize,
  setMark,
  shot,
  uninterruptedEnd,
  type Frame,
  type GameContext,
  type Seat,
} from '../../engine/kit'
import { suzyLafayette } from '../../sets/base/characters'
import { duelRound, raid } from '../../sets/base/indians-and-duel'
import { drawIfEmptyHanded } from '../../sets/base/plays'
import { brawlPick } from '../../sets/dodge-city/brawl'
import { ENGAGED, isAlive, isEngaged, isExposed, partnerOf } from './stance'

// A covered character is engaged for as long as something is being settled for them.

export const engage = frameKind(
  'engage',
  {},
  {
    resolve(game, { seat }) {
      setMark(game, seat, ENGAGED, 'yes')
      // Suzy Lafayette would otherwise wait for the end of a Duel, which has begun already.
      if (hasAbility(game, seat, suzyLafayette)) drawIfEmptyHanded(game, seat, suzyLafayette.id)
    },
  },
)

export const disengage = frameKind(
  'disengage',
  {},
  { outlivesSeat: true, resolve: (game, { seat }) => setMark(game, seat, ENGAGED, undefined) },
)

export const isInCover = (game: GameContext, seat: Seat): boolean =>
  isAlive(game, seat) && isAlive(game, partnerOf(game, seat)) && !isExposed(game, seat) && !isEngaged(game, seat)

function targetOf(game: GameContext, { type, seat, target, source }: Frame): Seat | undefined {
  if (type === shot.type || type === raid.type || type === duelRound.type) return seat
  const isByCard = type === seize.type && typeof source === 'string' && !game.rules.isCharacter(source)
  return isByCard || type === brawlPick.type ? (target as Seat) : undefined
}

/** Looks at the effect that comes next, and engages its target around it. */
export function followEngagements(game: GameContext): void {
  const { stack, players } = game.state
  const next = stack.at(-1)
  if (next?.type === elimination.type) players.forEach((_, seat) => setMark(game, seat, ENGAGED, undefined))
  const seat = next && targetOf(game, next)
  if (seat === undefined || !isInCover(game, seat)) return
  // What waits for the end of a Duel, such as a card for a wound, is part of it.
  const depth = stack.at(-2)?.type === uninterruptedEnd.type ? 2 : 1
  stack.splice(-depth, 0, disengage({ seat }))
  // Put on the stack and not returned, so that whoever has just emptied their hand still draws first.
  stack.push(engage({ seat }))
}

/** How far a character is from their own covered partner, whom it would engage to aim at. */
export function distanceIfEngaged(game: GameContext, from: Seat, seat: Seat): number {
  const player = playerAt(game, seat)
  const { marks } = player
  player.marks = { ...marks, [ENGAGED]: 'yes' }
  const distance = query(game, seat, 'distanceFromOthers', query(game, from, 'distanceToOthers', 1), { from })
  player.marks = marks
  return distance
}
