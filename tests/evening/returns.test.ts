import { boardAfter, EMPTY_BOARD } from '@shared/engine/public'
import { hiddenRoles, recapOf, replayText, rolesAtTable, scoresAfter, standingGuesses } from '@shared/evening'
import { expect, test } from 'vitest'
import { readReplay } from '../../electron/host'
import { EMPTY_SCENE, sceneAfter } from '../../renderer/table/staging/scene'
import { fall, guess, HIT, newRole, over, predict, presence, ROLES, shot, told, turn, wound } from './story'

// Rules that bring players back, make ghosts of them or change their roles.

const marks = (...story) =>
  recapOf(told(...story)).readers.flatMap(({ guesses }) =>
    guesses.map(({ role, right, points }) => [role, right, points]),
  )
const SHUFFLE = [1, 2, 3, 4].map((seat) => newRole(seat))
const SHUFFLED = ['sheriff', 'outlaw', 'renegade', 'deputy', 'outlaw']
const TURNED = ['sheriff', 'deputy', 'outlaw', 'outlaw', 'deputy']

test('A guess lapses when its role is dealt anew unseen, and one made afterwards is scored', () => {
  const story = [guess('w', 1, 'outlaw'), guess('w', 2, 'outlaw'), SHUFFLE, guess('w', 2, 'renegade')]
  expect(marks(...story, over([0], SHUFFLED))).toEqual([['renegade', true, 100]])
  const { guesses, events } = told(...story)
  expect(standingGuesses(guesses, events)).toEqual([guesses[2]])
})

test('A guess that was shown to be right stays right when its player then changes sides', () => {
  const story = [guess('w', 4, 'renegade'), fall(4), newRole(4, 'deputy'), over([0, 1, 4], TURNED)]
  expect(marks(...story)).toEqual([['renegade', true, 100]])
})

test('A player who comes back with a secret role can be guessed again, but not one whose role stays face up', () => {
  const back = [guess('w', 2, 'outlaw'), fall(2), fall(4), turn(), presence(2, 'alive', 1)]
  const swapped = ['sheriff', 'deputy', 'renegade', 'outlaw', 'outlaw']
  expect(marks(back, newRole(2), newRole(4), guess('w', 2, 'renegade'), over([0], swapped))).toEqual([
    ['renegade', true, 55],
    ['outlaw', true, 100],
  ])
  expect(marks(fall(2), presence(2, 'alive', 1), guess('w', 2, 'outlaw'), over([0]))).toEqual([['outlaw', true, 0]])
})

test('A role that has changed sides leaves the list of guesses, and takes no hidden one with it', () => {
  const offered = (...story) => {
    const { events } = told(...story)
    return hiddenRoles(rolesAtTable(ROLES, events), events.reduce(boardAfter, EMPTY_BOARD))
  }
  expect(offered(fall(4), newRole(4, 'deputy'), newRole(4, 'outlaw'), newRole(4, 'deputy'))).toEqual([
    'deputy',
    'outlaw',
  ])
  expect(offered(fall(4), fall(1), newRole(4), newRole(1))).toEqual(['deputy', 'outlaw', 'renegade'])
})

test('The recap shows every fall, and a fate by how the player ended', () => {
  const { parts, timeline } = recapOf(
    told(
      [fall(1), fall(2), fall(3), turn(1), presence(1, 'alive', 2), presence(2, 'alive', 2)],
      [turn(3), presence(3, 'ghost'), fall(3), fall(2), over([0, 1])],
    ),
  )
  const fates = parts.map(({ falls, fall }) => [falls.map(({ turn }) => turn), fall?.turn])
  expect(fates.slice(1, 4)).toEqual([
    [[1], undefined],
    [[1, 3], 3],
    [[1], 1],
  ])
  expect(timeline.lives[1]).toEqual([4, 0, 2, 2])
})

test('No award rests on a role that its holder did not have at the time, and a win counts for the last one', () => {
  const awards = (...story) => recapOf(told(wound(0, 3, 3), ...story)).awards.map(({ kind }) => kind)
  expect(awards(over([0], SHUFFLED))).toEqual(['friendlyFire'])
  expect(awards(SHUFFLE, over([0], SHUFFLED))).toEqual([])
  const recap = recapOf(told(fall(4), newRole(4, 'deputy'), over([0, 1, 4], TURNED)))
  expect(scoresAfter(undefined, recap, 1).standings[4].wins).toEqual({ deputy: 1 })
})

test('A replay of all this opens whole, and shows the role that a seat has at each moment', () => {
  const record = told(
    [guess('w', 2, 'outlaw'), fall(2), predict('p2', HIT), shot(0, 1), wound(1), presence(2, 'ghost'), fall(2)],
    [{ ...newRole(2), role: 'renegade' }, presence(2, 'alive', 1), guess('w', 2, 'deputy'), over([0], SHUFFLED)],
  )
  const read = (changes = {}) => readReplay(Buffer.from(replayText({ ...record, ...changes })))
  expect(read()).toEqual({ record })
  const { board, roles } = record.events.slice(0, -1).reduce(sceneAfter, EMPTY_SCENE)
  expect([roles[2], board.players[2].role, board.players[2].dead]).toEqual(['renegade', undefined, undefined])

  expect(read({ guesses: [record.guesses[1], record.guesses[1]] })).toEqual({ problem: 'damaged', where: 'guesses.1' })
  const stray = { predictions: [{ ...record.predictions[0], by: 'nobody' }] }
  expect(read(stray)).toEqual({ problem: 'damaged', where: 'predictions.0' })
})
