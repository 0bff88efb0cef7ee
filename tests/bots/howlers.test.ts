import { describe, expect, test } from 'vitest'
import { makeLegalMove, playGame, seedOf } from '../../scripts/games/play-game'
import { gameAt, moveFor } from '../../scripts/scenario'
import { howlerWatch, noHowlers } from '../../scripts/simulate/howlers'
import { share } from '../support/share'
import { EVERY_TABLE } from '../support/tables'
import { at, seated } from './position'

function howlersIn(seats, turn, steps, deck = []) {
  const counts = noHowlers()
  const watch = howlerWatch(counts)
  const game = gameAt({ seats, turn, deck })
  game.takeEvents()
  for (const step of steps) {
    const { seat, promptId, move } = moveFor(game, step)
    watch.beforeMove(game, seat, move)
    game.apply(seat, promptId, move)
    watch.afterMove(game, game.takeEvents())
  }
  return Object.keys(counts).filter((name) => counts[name] > 0)
}

describe('The count of howlers', () => {
  const armed = { hand: ['bang'] }
  const shootSheriff = (letters, others = {}) =>
    howlersIn(seated(letters, { 0: { life: 1 }, 1: armed, ...others }), 1, ['1 play bang at 0'])
  const shotWith = (victim, ...steps) =>
    howlersIn(seated('SOODR', { 0: armed, 1: { life: 1, ...victim } }), 0, ['0 play bang at 1', ...steps])

  test('sees a Deputy or a Renegade kill the Sheriff, unless the Renegade wins by it', () => {
    expect(shootSheriff('SDOOR')).toEqual(['deputyKillsSheriff'])
    expect(shootSheriff('SROOD')).toEqual(['renegadeKillsSheriffEarly'])
    expect(shootSheriff('SROO', { 2: { dead: true }, 3: { dead: true } })).toEqual([])
    expect(shootSheriff('SODOR')).toEqual([])
  })

  test('sees the Sheriff kill a Deputy', () => {
    const seats = seated('SDOOR', {
      0: { hand: ['bang', 'gatling'] },
      1: { life: 1 },
      2: { life: 1 },
      3: { life: 1 },
      4: { life: 1 },
    })
    expect(howlersIn(seats, 0, ['0 play gatling'])).toEqual(['sheriffKillsDeputy'])
  })

  test.each([[[]], [['valley-of-shadows']]])('does not blame a player whom Dorothy Rage made fire, with %j', (more) => {
    const seats = seated('SDOOR', { 0: { life: 1 }, 1: { hand: ['bang', 'jail'] } })
    const game = gameAt({ sets: ['base', 'wild-west-show', ...more], show: 'dorothy-rage', seats, turn: 2 })
    const counts = noHowlers()
    const watch = howlerWatch(counts)
    for (const [seat, move] of [
      [2, { verb: 'use', card: 'dorothy-rage/-', mode: 'force', target: 1 }],
      [2, { verb: 'choose', option: 'bang', target: 0 }],
      // The window for a Saved! is open to the Deputy too.
      ...more.map(() => [1, { verb: 'pass' }]),
    ]) {
      watch.beforeMove(game, seat, move)
      makeLegalMove(game, seat, move, 0)
      watch.afterMove(game, game.takeEvents())
    }
    expect(game.state.winners).toEqual([2, 3])
    expect(counts).toEqual(noHowlers())
  })

  test('sees a death with a Missed!, a Beer or Sid Ketchum’s price in hand, and no other', () => {
    const died = (victim) => {
      const seats = seated('OSODR', { 0: armed, 1: { life: 1, ...victim } })
      return howlersIn(seats, 0, ['0 play bang at 1', '1 pass', '1 pass'])
    }
    expect(died({ hand: ['missed'] })).toEqual(['needlessDeath'])
    expect(died({ hand: ['beer'] })).toEqual(['needlessDeath'])
    expect(died({ hand: ['jail', 'duel'], character: 'sid-ketchum' })).toEqual(['needlessDeath'])
    expect(died({ hand: ['jail', 'duel'] })).toEqual([])
    expect(shotWith({ hand: ['beer'] }, '1 pass', '1 play beer')).toEqual([])
  })

  test('blames a player for a Barrel left untried, but not for the order of the deck', () => {
    const suzy = { character: 'suzy-lafayette', life: 1, hand: ['missed'], inPlay: ['barrel'] }
    const seats = seated('SOODR', { 0: { ...armed, character: 'slab-the-killer' }, 1: suzy })
    const shot = (deck, ...steps) => howlersIn(seats, 0, ['0 play bang at 1', ...steps, '1 pass', '1 pass'], deck)
    expect(shot(['jail/4H', 'duel/8C'])).toEqual(['needlessDeath'])
    expect(shot(['duel/8C', 'jail/4H'], '1 use barrel', '1 play missed')).toEqual([])
  })
})

test.each([
  ['normal', share(14, 24)],
  ['hard', share(14, 60)],
])('%s ends %i games at every table with no more howlers than are allowed', (level, games) => {
  const counts = noHowlers()
  for (let index = 0; index < games; index++) {
    const table = EVERY_TABLE[index % EVERY_TABLE.length]
    const { game } = playGame({ ...table, seed: seedOf(5, index), botFor: () => level, ...howlerWatch(counts) })
    expect(game.state.winners).toBeDefined()
  }
  expect(counts).toMatchObject({ deputyKillsSheriff: 0, renegadeKillsSheriffEarly: 0, needlessDeath: 0 })
  expect(counts.sheriffKillsDeputy).toBeLessThanOrEqual(1)
})

test.each(['SDOOR', 'SROOD'])(
  'In %s, seat 1 does not risk the Sheriff’s last life, even for two Outlaws',
  (letters) => {
    const weak = { life: 1 }
    const seats = seated(letters, {
      0: { life: 1, hand: ['missed', 'beer'] },
      1: { hand: ['gatling', 'indians'] },
      2: weak,
      3: weak,
    })
    expect(at({ seats, turn: 1 }).move()).toBe('end')
  },
)

test.each(['SDOOR', 'SROOD'])('In %s, seat 1 does not trust the Sheriff’s last life to his checks', (letters) => {
  const [weak, sheriff] = [{ life: 1 }, { life: 1, character: 'teren-kill', inPlay: ['barrel'] }]
  const seats = seated(letters, { 0: sheriff, 1: { hand: ['gatling'] }, 2: weak, 3: weak })
  const position = at({ sets: ['base', 'wild-west-show'], seats, turn: 1 })
  for (const level of ['normal', 'hard'])
    for (let seed = 0; seed < 20; seed++) expect(position.moveOf(level, seed)).toBe('end')
})

test('A Deputy does not fan a shot on to the Sheriff’s last life, whatever checks he has', () => {
  const sheriff = { life: 1, character: 'teren-kill', inPlay: ['barrel'] }
  const seats = seated('SODOR', { 0: sheriff, 1: { life: 1 }, 2: { hand: ['fanning'] }, 4: { dead: true } })
  const position = at({ sets: ['base', 'wild-west-show', 'valley-of-shadows'], seats, turn: 2 })
  for (let seed = 0; seed < 20; seed++) expect(position.moveOf('hard', seed)).toBe('end')
})

test('The Sheriff does not finish off a player who may be his Deputy', () => {
  const seats = seated('SOODR', { 0: { hand: ['bang'] }, 1: { life: 1 }, 4: { life: 1 } })
  expect(at({ seats }).hint()).toEqual({ move: { verb: 'end' }, reason: { code: 'hold-fire' } })
})

test('The Sheriff does not take his Deputy down with the last enemy', () => {
  const weak = { life: 1 }
  const seats = seated('SDROO', { 0: { hand: ['gatling'] }, 1: weak, 2: weak, 3: { dead: true }, 4: { dead: true } })
  expect(at({ seats }).move()).toBe('end')
})

test.each(['panic', 'cat-balou'])('A Deputy does not spend a %s on the Sheriff or on their own gun', (card) => {
  const seats = seated('SDOOR', { 0: { inPlay: ['remington', 'scope'] }, 1: { hand: [card], inPlay: ['schofield'] } })
  expect(at({ seats, turn: 1 }).turn()).toEqual([])
})

test('Teren Kill dodges on his last life, and does not trust to his check', () => {
  const teren = { character: 'teren-kill', life: 1, hand: ['missed'] }
  const seats = seated('SOOR', { 0: { hand: ['bang'] }, 1: teren })
  const position = at({ sets: ['base', 'wild-west-show'], seats, steps: ['0 play bang at 1'] })
  for (const level of ['normal', 'hard'])
    for (let seed = 0; seed < 20; seed++) expect(position.moveOf(level, seed)).toBe('missed')
})

test('A shot that the Law of the West demands does not go at the Sheriff on his last life, though the other costs a card', () => {
  const dead = { dead: true }
  const seats = seated('SDDROOO', {
    0: { life: 1 },
    1: { life: 1 },
    2: { character: 'el-gringo' },
    4: dead,
    5: dead,
    6: dead,
  })
  const duty = { sets: ['base', 'fistful'], event: 'law-of-the-west', phase: 'start', deck: ['missed', 'bang'] }
  const position = at({ ...duty, seats, turn: 1 })
  expect(position.hint()).toMatchObject({ move: { target: 2 }, reason: { code: 'must-play' } })
  for (let seed = 0; seed < 10; seed++) expect(position.moveOf('normal', seed)).toBe('bang at 2')
})
