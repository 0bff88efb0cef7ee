import { createBot } from '@shared/bots'
import { HARD } from '@shared/bots/levels'
import { untuned } from '@shared/bots/tuning'
import { expect, test } from 'vitest'
import { gameAt } from '../../scripts/scenario'
import { Batch } from '../../scripts/tune/batch'
import { fit } from '../../scripts/tune/fit'
import { notesOn, PLANS } from '../../scripts/tune/games'
import { alignLuck } from '../../scripts/tune/luck'
import { seated } from './position'

/** A game of three, in which the Deputy is a pupil. */
const lessonOf = (game, forks) =>
  notesOn({ ...PLANS.own(0), forks, match: { ...PLANS.own(0).match, seed: game } }, HARD.tuning.clues, (player, seed) =>
    createBot(player === 'pupil' ? 'normal' : 'easy', seed),
  ).lesson

test('Two games that have gone different ways draw the same cards in the next turn, and others in the one after', () => {
  const one = gameAt({ seats: seated('SODOR') })
  const [other, later] = [one.clone(), one.clone()]
  const gone = other.state.deck.splice(-3)
  other.state.deck.reverse()
  later.state.turn.number++
  for (const game of [one, other, later]) alignLuck(game, { verb: 'end' }, 1)
  expect(other.state.deck).toEqual(one.state.deck.filter((card) => !gone.includes(card)))
  expect(later.state.deck).not.toEqual(one.state.deck)
})

test('Forks leave the game itself as it would have been', () => {
  for (let game = 0; game < 4; game++) {
    const [forked, plain] = [lessonOf(game, 1), lessonOf(game, 1e-9)]
    expect(plain.forks).toEqual([])
    expect(forked.forks.length).toBeGreaterThan(0)
    expect(forked).toMatchObject({ winner: plain.winner, turns: plain.turns })
    expect(forked.rows.slice(0, plain.rows.length)).toEqual(plain.rows)
    for (const { taken, other } of forked.forks) {
      expect(Math.max(...taken)).toBeLessThan(forked.turns)
      expect(other.filter((position) => position >= 0 && position < forked.turns)).toEqual([])
    }
  }
})

test('A fork alone teaches that the way which went on to win was the better one', () => {
  const lesson = lessonOf(0, 1)
  const { side, taken, other } = lesson.forks.find(({ taken, other }) => taken[0] >= 0 && other[0] >= 0)
  const wonBy = (winner) => ({
    ...lesson,
    turns: 0,
    forks: [{ side, taken: [taken[0], winner.taken], other: [other[0], winner.other] }],
  })
  const [won, lost] = [~side, ~((side + 1) % 3)]
  const [takenWins, otherWins] = [wonBy({ taken: won, other: lost }), wonBy({ taken: lost, other: won })]
  const miss = (tuning, each) => {
    const batch = new Batch(tuning)
    batch.addForks(each, 1)
    return batch.forkLoss
  }
  for (const [taught, opposite] of [
    [takenWins, otherWins],
    [otherWins, takenWins],
  ]) {
    const tuning = { ...untuned(), games: 1000 }
    fit(tuning, [taught], 30, 0.03)
    expect(miss(tuning, taught)).toBeLessThan(miss(tuning, opposite) / 2)
  }
})
