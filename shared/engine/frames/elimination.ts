import * as v from 'valibot'
import { charactersOf, flash, triggered } from '../abilities'
import { field, frameKind, isPending } from '../frame'
import type { Seat } from '../public'
import { emit, opponentsOf, playerAt, type Table } from '../table'
import { cardsAt, handOf, inFrontOf, moveCards } from '../zones'
import { discardAll } from './cards'

export const gameOver = frameKind(
  'game-over',
  { winners: v.array(field.seat) },
  {
    outlivesSeat: true,
    resolve(game, { winners }) {
      const { state } = game
      state.winners = winners
      state.stack = []
      emit(game, { type: 'over', winners, roles: state.players.map(({ role }) => role) })
    },
  },
)

export const victory = frameKind(
  'victory',
  {},
  {
    outlivesSeat: true,
    resolve(game, { seat }) {
      const winners = game.rules.mode(game.state.mode).winners(game)
      return winners && [gameOver({ seat, winners })]
    },
  },
)

/** Several heirs take the cards in turn, clockwise from the dead player. */
function bequeath(game: Table, dead: Seat): void {
  const heirs = opponentsOf(game, dead).flatMap((seat) =>
    charactersOf(game, seat).flatMap(({ id, inherits }) => (inherits ? [{ seat, id }] : [])),
  )
  if (heirs.length === 0) return
  const places = [handOf(dead), inFrontOf(dead)]
  const estate = places.flatMap((place) => cardsAt(game, place))
  heirs.forEach(({ seat, id }, turn) => {
    const share = estate.filter((_, index) => index % heirs.length === turn)
    if (share.length > 0) flash(game, seat, id, dead)
    for (const from of places) {
      const cards = cardsAt(game, from).filter((card) => share.includes(card))
      moveCards(game, cards, { why: 'inherit', from, to: handOf(seat) })
    }
  })
}

export const elimination = frameKind(
  'elimination',
  { by: v.optional(field.seat) },
  {
    outlivesSeat: true,
    resolve(game, { seat, by }) {
      emit(game, { type: 'eliminated', seat, role: playerAt(game, seat).role, by })
      bequeath(game, seat)
      return [
        discardAll({ seat, inPlay: true, why: 'lost' }),
        ...opponentsOf(game, seat).flatMap((other) => triggered(game, other, 'otherEliminated', {})),
        ...(by === undefined ? [] : game.rules.mode(game.state.mode).afterKill(game, by, seat)),
        ...(isPending(game, victory) ? [] : [victory({ seat })]),
      ]
    },
  },
)
