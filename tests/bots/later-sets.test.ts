import { describe, expect, test } from 'vitest'
import { playArena } from '../../scripts/arena/contest'
import { readGameFlags } from '../../scripts/games/flags'
import { at, seated } from './position'

describe('A window', () => {
  const sets = ['base', 'valley-of-shadows']

  test.each([
    ['SDOOR', 'saved at 0'],
    ['SODOR', 'pass'],
  ])('for the Sheriff’s last life in %s gets "%s" from seat 1', (letters, move) => {
    const seats = seated(letters, { 0: { life: 1 }, 1: { hand: ['saved'] }, 3: { hand: ['duel'] } })
    expect(at({ sets, seats, turn: 3, steps: ['3 play duel at 0'] }).move()).toBe(move)
  })
})

describe('The shop', () => {
  const shopping = (own, shop) => at({ sets: ['base', 'gold-rush'], seats: seated('SODOR', { 1: own }), turn: 1, shop })

  test('sells lasting gear to a bot with the nuggets', () => {
    expect(shopping({ gold: 4 }, ['pickaxe', 'rhum', 'shot-glass']).move()).toBe('buy pickaxe')
  })

  test('sells healing only to the wounded', () => {
    const shop = ['shot-glass', 'pickaxe', 'union-pacific']
    expect(shopping({ gold: 1, life: 2 }, shop).move()).toBe('buy shot-glass at 1')
    expect(shopping({ gold: 1 }, shop).move()).toBe('end')
  })
})

test('A shadow fights for its side', () => {
  const seats = seated('SODOR', { 1: { dead: true } })
  const position = at({ seats, options: { shadows: true }, deck: ['bang', 'missed'], steps: ['0 end'] })
  expect(position.move()).toBe('bang at 0')
})

describe('At two', () => {
  const duel = (...seats) => at({ players: 2, seats })

  test('a bot finishes off a character of the other player, and never its own', () => {
    const position = duel({ hand: ['bang'], inPlay: ['schofield'] }, { life: 1 }, { life: 1 }, {})
    expect(position.hint()).toMatchObject({ move: { target: 2 }, reason: { code: 'last-life', seat: 2 } })
  })

  test('a bot spares its partner a fatal Gatling', () => {
    expect(duel({ hand: ['gatling'] }, { life: 1 }, {}, {}).move()).toBe('end')
  })

  test('easy lays its gear, and shoots at the other player', () => {
    expect(duel({ hand: ['barrel'] }, {}, {}, {}).moveOf('easy', 1)).toMatch(/^barrel/)
    expect(duel({ hand: ['bang'] }, {}, {}, {}).moveOf('easy', 1)).toBe('bang at 3')
  })

  test('the arena gives each level both sides of a deal', () => {
    const contest = { games: 10, players: 2, sets: ['base'], seed: 3 }
    expect(playArena({ ...contest, levels: ['easy', 'easy'] })).toMatchObject({ score: 0.5, unfinished: 0 })
    expect(playArena({ ...contest, levels: ['easy', 'random'] }).score).toBeGreaterThan(0.7)
  })
})

test('A variant is a flag of its own name', () => {
  const flags = { games: '1', players: '5', seed: '1', sets: 'base' }
  expect(readGameFlags(flags).variants).toEqual([])
  expect(readGameFlags({ ...flags, shadows: true }).variants).toEqual(['shadows'])
})
