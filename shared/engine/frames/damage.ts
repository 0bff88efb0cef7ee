import * as v from 'valibot'
import { queryShown } from '../abilities/queries'
import { listenersTo, triggered } from '../abilities/windows'
import { anyLegal } from '../actions/describe'
import { handChoices, mightAnswer } from '../actions/hand'
import { newAction } from '../actions/offer'
import { abilityChoices, ANY_TIME } from '../actions/table-choices'
import { momentOf } from '../content/play'
import { canHeal, emit, missingLife, playerAt, type GameContext } from '../context'
import { changed, field, frameKind, joined, NOTHING } from '../frame'
import type { Action, Cost, Seat } from '../public'
import { elimination, putOut } from './elimination'
import { afterUninterrupted } from './uninterrupted'

/** `by` is the other player to whom the damage belongs. */
const hurt = { amount: field.count, source: field.id, by: v.optional(field.seat), fromShot: field.flag }
const RESCUE = momentOf('rescue', 'dying')

export const heal = frameKind(
  'heal',
  { amount: field.count, source: field.id },
  {
    resolve(game, { seat, amount: printed, source }) {
      if (!canHeal(game, seat)) return
      const amount = Math.min(missingLife(game, seat), queryShown(game, seat, 'healing', printed, { source }))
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

/** Whether, for all that the table knows, the player could save themselves. */
const mightBeRescued = (game: GameContext, seat: Seat): boolean =>
  mightAnswer(game, seat, RESCUE) ||
  anyLegal(abilityChoices(game, seat, RESCUE)) ||
  anyLegal(abilityChoices(game, seat, ANY_TIME))

const hasLastChance = (game: GameContext, seat: Seat) => listenersTo(game, seat, 'lastChance').length > 0

export function passCosting(cost: Cost): Action {
  const action = newAction('pass', undefined)
  action.cost = cost
  return action
}

/** The pass that takes this much damage. */
export function takeTheHit(game: GameContext, seat: Seat, amount: number): Action {
  const { life, ghost } = playerAt(game, seat)
  if (ghost || life > amount) return passCosting({ life: ghost ? 0 : amount })
  const hasHope = mightBeRescued(game, seat) || hasLastChance(game, seat)
  return passCosting({ life: amount, outcome: hasHope ? 'dying' : 'eliminated' })
}

/** Follows all damage. It asks only a player who has no life left. `failed` is set while a last chance is tried. */
export const rescue = frameKind(
  'rescue',
  { ...hurt, failed: field.flag },
  {
    ask: {
      question(game, { seat, source, by, failed }) {
        const needed = 1 - playerAt(game, seat).life
        const isAsked = needed > 0 && !failed && mightBeRescued(game, seat)
        return isAsked ? { kind: 'dying', shape: 'answer', source, by, needed } : undefined
      },
      actions: (game, { seat }) => [
        ...handChoices(game, seat, RESCUE),
        ...abilityChoices(game, seat, RESCUE),
        passCosting({ life: 0, outcome: hasLastChance(game, seat) ? 'dying' : 'eliminated' }),
      ],
    },
    resolve(game, frame) {
      const { seat, amount, source, by, fromShot, failed } = frame
      const survives = playerAt(game, seat).life > 0
      const chance = survives || failed ? NOTHING : triggered(game, seat, 'lastChance', {})
      if (chance.length > 0) return [...chance, changed(frame, { failed: true })]
      // Out at once, so that nothing which had been put off still happens to them.
      if (!survives) putOut(game, seat)
      const hit = fromShot && by !== undefined ? triggered(game, seat, 'hit', { source, by }) : NOTHING
      return joined(
        hit,
        afterUninterrupted(game, [survives ? wounded({ seat, amount, by }) : elimination({ seat, by })]),
      )
    },
  },
)

/** `chosen` is life that the player gives of their own will. */
export const damage = frameKind(
  'damage',
  { ...hurt, chosen: field.flag },
  {
    window: 'beforeDamage',
    resolve(game, { seat, amount, source, by, fromShot }) {
      const player = playerAt(game, seat)
      if (player.ghost || amount === 0) return
      player.life -= amount
      emit(game, { type: 'damage', seat, amount, life: player.life, source, by })
      return joined(triggered(game, seat, 'damaged', { amount, source, by }), [
        rescue({ seat, amount, source, by, fromShot }),
      ])
    },
  },
)
