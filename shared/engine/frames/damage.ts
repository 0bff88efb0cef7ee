import * as v from 'valibot'
import { query, triggered } from '../abilities'
import { abilityActions, anyLegal, handActions, playableAt } from '../actions/describe'
import { playFromHand } from '../actions/perform'
import { field, frameKind } from '../frame'
import type { Action, Seat } from '../public'
import { emit, hasHand, missingLife, playerAt, type Table } from '../table'
import { elimination } from './elimination'
import { afterHold } from './hold'

/** `by` is the other player to whom the damage belongs. */
const hurt = { amount: field.count, source: field.id, by: v.optional(field.seat) }
const asRescue = playableAt('rescue')

export const heal = frameKind(
  'heal',
  { amount: field.count, source: field.id },
  {
    resolve(game, { seat, amount: printed, source }) {
      const missing = missingLife(game, seat)
      if (missing === 0) return
      const amount = Math.min(missing, query(game, seat, 'healing', printed, { source, shown: true }))
      const player = playerAt(game, seat)
      player.life += amount
      emit(game, { type: 'heal', seat, amount, life: player.life, source })
    },
  },
)

export const wounded = frameKind(
  'wounded',
  { amount: hurt.amount, by: hurt.by },
  { resolve: (game, { seat, amount, by }) => triggered(game, seat, 'wounded', { amount, by }) },
)

/** Whether, for all that the table knows, the player could be saved. */
function mightBeRescued(game: Table, player: Seat): boolean {
  const rescueWorks = game.rules.cards.some(
    ({ id, fromHand: { rescue } }) => rescue && !rescue.blocked?.({ game, player, source: id }),
  )
  return (rescueWorks && hasHand(game, player)) || anyLegal(abilityActions(game, player, 'any-time'))
}

/** The pass that takes this much damage. */
export function takeTheHit(game: Table, seat: Seat, life: number): Action {
  if (playerAt(game, seat).life > life) return { verb: 'pass', cost: { life } }
  return { verb: 'pass', cost: { life, outcome: mightBeRescued(game, seat) ? 'dying' : 'eliminated' } }
}

/** Follows all damage. It asks only a player who has no life left. */
export const rescue = frameKind('rescue', hurt, {
  ask: {
    question(game, { seat, source, by }) {
      const needed = 1 - playerAt(game, seat).life
      return needed > 0 && mightBeRescued(game, seat)
        ? { kind: 'dying', shape: 'answer', source, by, needed }
        : undefined
    },
    actions: (game, { seat }) => [
      ...handActions(game, seat, asRescue, 'not-an-answer'),
      { verb: 'pass', cost: { life: 0, outcome: 'eliminated' } },
    ],
    answer: (game, frame, move, seat) => [...playFromHand(game, seat, move, asRescue, 'dying'), frame],
  },
  resolve(game, { seat, amount, by }) {
    const player = playerAt(game, seat)
    if (player.life > 0) return afterHold(game, [wounded({ seat, amount, by })])
    // Dead at once, so that nothing which was waiting for a hold still happens to them.
    player.dead = true
    player.life = 0
    return afterHold(game, [elimination({ seat, by })])
  },
})

export const damage = frameKind('damage', hurt, {
  resolve(game, { seat, amount, source, by }) {
    const player = playerAt(game, seat)
    player.life -= amount
    emit(game, { type: 'damage', seat, amount, life: player.life, source, by })
    return [rescue({ seat, amount, source, by })]
  },
})
