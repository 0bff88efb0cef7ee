import * as v from 'valibot'
import { queryTable } from '../abilities/queries'
import { triggered } from '../abilities/windows'
import { emit, playerAt, type GameContext } from '../context'
import { field, frameKind, isPending, NOTHING, type Effects } from '../frame'
import { isRoleOpen } from '../identity'
import { presenceOf, type Seat, type Source } from '../public'
import { keepsHand } from '../seating'
import { discardAll } from './cards'

export const gameOver = frameKind(
  'game-over',
  { winners: v.array(field.seat), why: v.optional(field.id) },
  {
    outlivesSeat: true,
    resolve(game, { winners, why }) {
      const { state } = game
      state.winners = winners
      state.stack = []
      emit(game, { type: 'over', winners, roles: state.players.flatMap(({ role }) => role ?? []), why })
    },
  },
)

export const victory = frameKind(
  'victory',
  {},
  {
    outlivesSeat: true,
    resolve(game, { seat }) {
      const won = queryTable(game, 'victory', game.rules.mode(game.state.mode).victory(game))
      return won && [gameOver({ seat, ...won })]
    },
  },
)

/** Takes a player out of play, and tells nobody. An elimination or a leaving follows. */
export function putOut(game: GameContext, seat: Seat): void {
  const player = playerAt(game, seat)
  if (!player.ghost) game.state.fallen = [...(game.state.fallen ?? NOTHING), seat]
  // Being out shows a role only by an elimination.
  if (player.roleIsOpen !== undefined || player.ghost) player.roleIsOpen = isRoleOpen(game, player)
  player.dead = true
  player.ghost = undefined
  player.life = 0
}

function loseEverything(game: GameContext, seat: Seat): Effects {
  return [
    discardAll({ seat, inPlay: true, why: 'lost', keepsHand: keepsHand(game, seat) || undefined }),
    ...triggered(game, seat, 'wentOut', {}),
  ]
}

const victoryUnlessPending = (game: GameContext, seat: Seat): Effects =>
  isPending(game, victory) ? NOTHING : [victory({ seat })]

function afterKill(game: GameContext, killer: Seat, victim: Seat): Effects {
  const mode = game.rules.mode(game.state.mode)
  const byMode = mode.victoryByKill?.(game, killer, victim)
  const won = byMode && queryTable(game, 'victory', byMode)
  return [...mode.afterKill(game, killer, victim), ...(won ? [gameOver({ seat: killer, ...won })] : [])]
}

export const elimination = frameKind(
  'elimination',
  { by: v.optional(field.seat) },
  {
    outlivesSeat: true,
    resolve(game, { seat, by }) {
      const player = playerAt(game, seat)
      if (player.roleIsOpen === false) player.roleIsOpen = true
      emit(game, { type: 'eliminated', seat, role: player.role, by })
      const reactions = triggered(game, seat, 'eliminated', { by })
      return [
        ...loseEverything(game, seat),
        ...reactions,
        ...(by === undefined ? NOTHING : afterKill(game, by, seat)),
        ...victoryUnlessPending(game, seat),
      ]
    },
  },
)

function tellPresence(game: GameContext, seat: Seat, source: Source): void {
  const player = playerAt(game, seat)
  emit(game, { type: 'presence', seat, presence: presenceOf(player), life: player.life, source })
}

/** Brings a player who is out back into play with so much life, or with none as a ghost. */
export function comeBack(game: GameContext, seat: Seat, life: number, source: Source): void {
  const player = playerAt(game, seat)
  player.roleIsOpen = isRoleOpen(game, player)
  player.dead = undefined
  player.ghost = life === 0 || undefined
  player.life = life
  if (game.state.turn.reached === seat) game.state.turn.returned = seat
  tellPresence(game, seat, source)
}

/** A ghost goes, and it is no elimination: nobody gains by it. */
export function leave(game: GameContext, seat: Seat, source: Source): Effects {
  putOut(game, seat)
  tellPresence(game, seat, source)
  return [...loseEverything(game, seat), ...victoryUnlessPending(game, seat)]
}
