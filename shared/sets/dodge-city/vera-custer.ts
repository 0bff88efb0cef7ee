import {
  character,
  emit,
  frameKind,
  given,
  opponentsOf,
  playerAt,
  type CharacterId,
  type Effects,
  type Seat,
  type Table,
} from '../../engine/kit'

function borrow(game: Table, seat: Seat, borrowed: CharacterId | undefined): Effects {
  const player = playerAt(game, seat)
  if (player.borrowed !== borrowed) emit(game, { type: 'borrow', seat, character: borrowed ?? null })
  player.borrowed = borrowed
  return []
}

const copyAbility = frameKind(
  'copy-ability',
  {},
  {
    ask: {
      question: () => ({ kind: 'copy', shape: 'seats', source: 'vera-custer' }),
      actions: (game, { seat: own }) => [{ verb: 'copy', targets: opponentsOf(game, own).map((seat) => ({ seat })) }],
      answer: (game, { seat }, { target }) => borrow(game, seat, playerAt(game, given(target)).character),
    },
  },
)

export const veraCuster = character({
  id: 'vera-custer',
  life: 3,
  frames: [copyAbility],
  triggers: {
    turnBegins: ({ game, owner }) => borrow(game, owner, undefined),
    beforeDraw: ({ owner }) => [copyAbility({ seat: owner })],
  },
})
