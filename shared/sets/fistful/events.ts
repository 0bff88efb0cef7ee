import {
  canHeal,
  check,
  comeBack,
  damage,
  draw,
  extraTurn,
  heal,
  mayUse,
  opponentsOf,
  playerAt,
} from '../../engine/kit'
import { roundEvent } from '../high-noon/deck'

export const ambush = roundEvent({ id: 'ambush', queries: { longestWayRound: () => 1 } })

const giveLife = mayUse(
  'blood-brothers',
  'seats',
  (game, seat) => playerAt(game, seat).life > 1 && opponentsOf(game, seat).some((other) => canHeal(game, other)),
)

export const bloodBrothers = roundEvent({
  id: 'blood-brothers',
  frames: [giveLife],
  triggers: { turnBegins: ({ seat }) => [giveLife({ seat })] },
  use: {
    at: [giveLife.type],
    purpose: 'heal',
    aim: { blocked: ({ game }, target) => (canHeal(game, target) ? undefined : { code: 'full-life' }) },
    effect: ({ player, target, source }) => [
      damage({ seat: player, amount: 1, source, chosen: true }),
      heal({ seat: target, amount: 1, source }),
    ],
  },
})

export const deadMan = roundEvent({
  id: 'dead-man',
  // Before every other way to come back.
  priority: -2,
  triggers: {
    beforeTurn({ game, seat }) {
      if (!playerAt(game, seat).dead || game.state.fallen?.[0] !== seat) return
      comeBack(game, seat, 2, 'dead-man')
      return [draw({ seat, count: 2 })]
    },
  },
})

export const lasso = roundEvent({ id: 'lasso', filters: { silences: ({ active }) => active.origin === 'card' } })

export const theJudge = roundEvent({
  id: 'the-judge',
  filters: {
    bans: ({ game, verb, kinds }) => verb !== 'use' && kinds.some((kind) => game.rules.kind(kind).colour !== 'brown'),
  },
})

export const vendetta = roundEvent({
  id: 'vendetta',
  triggers: {
    turnEnds({ game, seat }) {
      const source = 'vendetta'
      if (game.state.turn.extra ?? game.state.turn.again) return
      return [
        check({
          seat,
          source,
          pattern: { suit: 'H' },
          feared: false,
          onMatch: [extraTurn({ seat, source })],
          otherwise: [],
        }),
      ]
    },
  },
})
