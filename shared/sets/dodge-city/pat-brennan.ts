import {
  character,
  countAsDrawn,
  drawingOf,
  drawOn,
  frameKind,
  given,
  living,
  looseCards,
  seize,
  showAbility,
  type Target,
} from '../../engine/kit'

const drawFromPlay = frameKind(
  'draw-from-play',
  {},
  {
    ask: {
      question: (game) =>
        living(game).some((seat) => looseCards(game, seat).length > 0)
          ? { kind: 'draw', shape: 'seats', source: 'pat-brennan' }
          : undefined,
      actions(game) {
        const targets = living(game).map((seat): Target => {
          const take = looseCards(game, seat)
          return take.length > 0 ? { seat, take } : { seat, blocked: { code: 'no-cards' } }
        })
        return [
          { verb: 'draw', pile: 'deck' },
          { verb: 'take', targets },
        ]
      },
      answer(game, { seat }, { target, take }) {
        if (target === undefined) return [drawOn({ seat })]
        showAbility(game, seat, 'pat-brennan', target)
        countAsDrawn(game, [], drawingOf(game).due)
        return [seize({ seat, target, take: given(take), why: 'steal', source: 'pat-brennan', drawn: true })]
      },
    },
    resolve: (_, { seat }) => [drawOn({ seat })],
  },
)

export const patBrennan = character({
  id: 'pat-brennan',
  life: 4,
  frames: [drawFromPlay],
  triggers: { drawing: ({ owner }) => [drawFromPlay({ seat: owner })] },
})
