import * as v from 'valibot'
import {
  blueCard,
  comeBack,
  discardCards,
  field,
  inFrontOf,
  inPlayOfKind,
  leave,
  memory,
  playerAt,
  silencedReason,
  standingRule,
  type GameContext,
  type Seat,
} from '../../engine/kit'

/** A rule of the whole table that switches cards off leaves no Ghost in play. A character who does so is no matter. */
function banOnGhosts(game: GameContext, seat: Seat) {
  const reason = silencedReason(game, seat, game.rules.copy('ghost/9S').active)
  return reason?.code === 'banned' ? reason : undefined
}

export const ghost = blueCard({
  id: 'ghost',
  purpose: 'heal',
  faces: ['9S', '10S'],
  aim: { atTheDead: true, blocked: ({ game }, target) => banOnGhosts(game, target) },
})

/** The ghosts who are in play by this card. */
const haunting = memory('haunting', 'game', v.array(field.seat))

export const ghostCards = standingRule({
  id: 'ghost-cards',
  memories: [haunting],
  triggers: {
    betweenEffects({ game }) {
      for (let seat = 0; seat < game.state.players.length; seat++) {
        const { dead, ghost: isGhost } = playerAt(game, seat)
        const card = dead || isGhost ? inPlayOfKind(game, seat, ghost.id) : undefined
        const known = haunting.get(game) ?? []
        if (card !== undefined && dead) {
          haunting.set(game, [...known, seat])
          comeBack(game, seat, 0, ghost.id)
        }
        if (card !== undefined && !banOnGhosts(game, seat)) continue
        if (card !== undefined) discardCards(game, [card], { why: 'spent', from: inFrontOf(seat) })
        else if (!known.includes(seat)) continue
        haunting.set(
          game,
          known.filter((each) => each !== seat),
        )
        return leave(game, seat, ghost.id)
      }
    },
  },
})
