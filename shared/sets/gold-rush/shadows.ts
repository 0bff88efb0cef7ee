import * as v from 'valibot'
import {
  changeRole,
  comeBack,
  discardAll,
  field,
  frameKind,
  isRoleOpen,
  leave,
  memory,
  playerAt,
  type GameContext,
  type Owned,
  type Role,
  type Seat,
  type Variant,
} from '../../engine/kit'

const ID = 'shadows'
const FEWEST_PLAYERS = 4

/** Who is playing this turn as a shadow. */
const shadow = memory('shadow', 'game', field.seat)
/** Renegades who have changed sides, and will again. */
const turncoats = memory('turncoats', 'game', v.array(field.seat))

function changeSides(game: GameContext, seat: Seat): void {
  const known = turncoats.get(game) ?? []
  if (playerAt(game, seat).role !== 'renegade' && !known.includes(seat)) return
  const fallen = game.state.players.filter(
    (player, at) => at !== seat && (player.dead || player.ghost) && isRoleOpen(game, player),
  )
  const count = (wanted: Role) => fallen.filter(({ role }) => role === wanted).length
  turncoats.set(game, [...new Set([...known, seat])])
  changeRole(game, seat, 1 + count('deputy') > count('outlaw') ? 'deputy' : 'outlaw', true, ID)
}

const settle = ({ game, owner }: Owned) =>
  turncoats.set(
    game,
    turncoats.get(game)?.filter((seat) => seat !== owner),
  )

const fade = frameKind(
  'shadow-leaves',
  {},
  {
    resolve(game, { seat }) {
      shadow.set(game, undefined)
      return leave(game, seat, ID)
    },
  },
)

export const shadows: Variant = {
  id: ID,
  bringsBack: true,
  // After every other way to come back.
  priority: 1,
  frames: [fade],
  memories: [shadow, turncoats],
  triggers: {
    beforeTurn(context) {
      const { game, seat } = context
      if (game.state.players.length < FEWEST_PLAYERS) return
      if (playerAt(game, seat).dead) {
        shadow.set(game, seat)
        comeBack(game, seat, 0, ID)
      }
      if (game.state.turn.returned !== seat) return
      if (playerAt(game, seat).ghost) changeSides(game, seat)
      else settle(context)
    },
    roleDealt: settle,
    afterTurn({ game, seat }) {
      if (shadow.get(game) !== seat) return
      return game.state.turn.again ? [discardAll({ seat, inPlay: true, why: 'lost' })] : [fade({ seat })]
    },
  },
}
