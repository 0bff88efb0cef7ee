import { character, draw, flash, frameKind, given, living, playerAt, seize, type Target } from '../../engine/kit'

const drawFromPlay = frameKind(
  'draw-from-play',
  {},
  {
    ask: {
      question: ({ state }) =>
        state.players.some(({ inPlay }) => inPlay.length > 0)
          ? { kind: 'draw', shape: 'seats', source: 'pat-brennan' }
          : undefined,
      actions(game) {
        const targets = living(game).map((seat): Target => {
          const take = [...playerAt(game, seat).inPlay]
          return take.length > 0 ? { seat, take } : { seat, blocked: { code: 'no-cards' } }
        })
        return [
          { verb: 'draw', pile: 'deck' },
          { verb: 'take', targets },
        ]
      },
      answer(game, { seat }, { target, take }) {
        if (target === undefined) return [draw({ seat, count: 2 })]
        flash(game, seat, 'pat-brennan', target)
        return [seize({ seat, target, take: given(take), why: 'steal' })]
      },
    },
    resolve: (_, { seat }) => [draw({ seat, count: 2 })],
  },
)

export const patBrennan = character({
  id: 'pat-brennan',
  life: 4,
  frames: [drawFromPlay],
  drawPhase: ({ owner }) => [drawFromPlay({ seat: owner })],
})
