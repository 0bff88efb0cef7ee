import { boardAfter, EMPTY_BOARD, eventsFor, viewFor } from '@shared/engine'
import { addToCounter, giveControl } from '@shared/engine/kit'
import { expect, test } from 'vitest'
import { gameAt, playStep } from '../../scripts/scenario'

const table = (...seats) =>
  gameAt({
    seats: ['sheriff', 'outlaw', 'outlaw', 'renegade'].map((role, seat) => ({
      role,
      character: 'lucky-duke',
      ...seats[seat],
    })),
  })
const boardOf = (game, viewer) => eventsFor(game.records, viewer).reduce(boardAfter, EMPTY_BOARD)

test('A player who controls two seats answers for both from one hand, and keeps it when one dies', () => {
  const game = table(
    { character: 'willy-the-kid', hand: ['bang', 'bang'] },
    { life: 1 },
    { hand: ['missed', 'duel/8C'] },
  )
  giveControl(game, 1, 2)
  for (const step of ['0 play bang at 1', '1 play missed', '0 play bang at 1', '1 pass', '1 pass']) playStep(game, step)
  expect([1, 2].map((seat) => viewFor(game, seat).me.hand)).toEqual([['duel/8C'], ['duel/8C']])
  expect(viewFor(game, undefined).players[1]).toMatchObject({ dead: true, controller: 2, hand: 0 })
  expect(boardOf(game).players).toEqual(viewFor(game, undefined).players)
})

test('Tokens lie on a card for all to see, and go when it does', () => {
  const game = table({ hand: ['cat-balou'] }, { inPlay: ['barrel/QS'] })
  addToCounter(game, 1, 'loads', 2, 'barrel/QS')
  expect(viewFor(game, 3).players[1].tokens).toEqual({ 'barrel/QS': { loads: 2 } })
  expect(boardOf(game, 3).players).toEqual(viewFor(game, 3).players)
  playStep(game, '0 play cat-balou at 1 take barrel')
  expect(viewFor(game, 3).players[1].tokens).toBeUndefined()
  expect(boardOf(game, 3).players).toEqual(viewFor(game, 3).players)
})
