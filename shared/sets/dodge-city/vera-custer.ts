import { borrow, character, frameKind, given, opponentsOf, playerAt } from '../../engine/kit'

const copyAbility = frameKind(
  'copy-ability',
  {},
  {
    ask: {
      question: () => ({ kind: 'copy', shape: 'seats', source: 'vera-custer' }),
      actions: (game, { seat: own }) => [{ verb: 'copy', targets: opponentsOf(game, own).map((seat) => ({ seat })) }],
      answer(game, { seat }, { target }) {
        const { character } = playerAt(game, given(target))
        borrow(game, seat, character === undefined ? [] : [character])
      },
    },
  },
)

export const veraCuster = character({
  id: 'vera-custer',
  life: 3,
  priority: -1,
  frames: [copyAbility],
  triggers: {
    turnBegins: ({ game, owner }) => borrow(game, owner, []),
    beforeDraw: ({ owner }) => [copyAbility({ seat: owner })],
  },
})
