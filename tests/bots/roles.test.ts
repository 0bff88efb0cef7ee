import { describe, expect, test } from 'vitest'
import { at, seated } from './position'

const SEEDS = Array.from({ length: 150 }, (_, seed) => seed)
const DEAD = { dead: true }

/** Seat 4 shoots the Sheriff twice, and then it is the Sheriff's turn. */
const AMBUSH = {
  turn: 4,
  deck: ['dynamite/2H', 'dynamite/10C'],
  steps: ['4 play bang at 0', '4 play bang at 0', '4 end'],
}
const GUNMAN = { hand: ['bang', 'bang'], inPlay: ['volcanic'] }

describe('Deduction', () => {
  test('At the start every hidden role is as likely in one seat as in another', () => {
    const odds = at({ seats: seated('SODOROD') }).oddsFor(1)
    expect(odds[0].sheriff).toBe(1)
    expect(odds[1].outlaw).toBe(1)
    for (const seat of [2, 3, 4, 5, 6])
      expect(odds[seat]).toEqual({ sheriff: 0, deputy: 0.4, outlaw: 0.4, renegade: 0.2 })
  })

  test('Shooting the Sheriff marks an Outlaw, and clears the others a little, but proves nothing', () => {
    const odds = at({ seats: seated('SDORO', { 4: GUNMAN }), ...AMBUSH }).oddsFor(0)
    expect(odds[4].outlaw).toBeGreaterThan(0.9)
    expect(odds[4].deputy).toBeGreaterThan(0)
    expect(odds[2].outlaw).toBeLessThan(0.4)
  })

  test('Shooting the man who shot the Sheriff marks a friend of the law', () => {
    const seats = seated('SOODR', { 1: { hand: ['bang'] }, 2: {}, 3: { hand: ['bang'], inPlay: ['schofield'] } })
    const steps = ['1 play bang at 0', '1 end', '2 end', '3 play bang at 1']
    const odds = at({ seats, turn: 1, steps }).oddsFor(0)
    expect(odds[3].deputy).toBeGreaterThan(0.4)
    expect(odds[3].outlaw).toBeLessThan(0.15)
  })

  test('Freeing a suspect from Jail makes a suspect', () => {
    const seats = seated('SOODR', { 1: { hand: ['bang', 'jail'] }, 2: { hand: ['cat-balou'] } })
    const steps = ['1 play bang at 0', '1 play jail at 1', '1 end']
    const suspicion = (...more) => at({ seats, turn: 1, steps: [...steps, ...more] }).oddsFor(0)[2].outlaw
    expect(suspicion('2 play cat-balou at 1 take jail')).toBeGreaterThan(suspicion() + 0.15)
  })

  test('A shot that another player has forced casts no suspicion', () => {
    const table = {
      sets: ['base', 'wild-west-show'],
      show: 'dorothy-rage',
      seats: seated('SDOOR', { 1: { hand: ['bang'] } }),
    }
    const suspicion = (turn, ...steps) => at({ ...table, turn, steps }).oddsFor(0)[1].outlaw
    expect(suspicion(2, '2 force 1 play bang at 0')).toBe(suspicion(2))
    expect(suspicion(1, '1 play bang at 0')).toBeGreaterThan(suspicion(2) + 0.2)
  })

  test('The roles of the dead settle those of the living', () => {
    const odds = at({ seats: seated('SDOOR', { 2: DEAD, 3: DEAD }) }).oddsFor(1)
    expect(odds[4].renegade).toBe(1)
  })

  test('A Deputy shoots the one who shot the Sheriff, and the hint says so', () => {
    const seats = seated('SDORO', { 1: { hand: ['bang'], inPlay: ['winchester'] }, 4: GUNMAN })
    const steps = [...AMBUSH.steps, '0 end', '1 play mustang', '1 play barrel']
    const position = at({ seats, turn: 4, deck: ['missed', 'missed', 'mustang', 'barrel'], steps })
    expect(position.move()).toBe('bang at 4')
    expect(position.hint().reason).toEqual({ code: 'shot-sheriff', seat: 4, count: 2 })
  })

  test('A position with roles that no deal gives still gets a move', () => {
    expect(at({ seats: seated('SOOO', { 0: { life: 2 }, 1: { hand: ['bang'] }, 3: DEAD }), turn: 1 }).move()).toBe(
      'bang at 0',
    )
    expect(at({ seats: seated('SR', { 1: { hand: ['bang'] } }), turn: 1 }).move()).toBe('bang at 0')
  })
})

describe('The Renegade', () => {
  /** Seat 1 has shot the Sheriff and seat 2 has shot seat 1, so both sides are known. */
  function between(outlaw, deputy, sheriff) {
    const armed = { hand: ['bang'] }
    const renegade = { hand: ['bang'], inPlay: ['winchester'] }
    const seats = seated('SODRO', {
      0: sheriff,
      1: { ...armed, ...outlaw },
      2: { ...armed, ...deputy },
      3: renegade,
      4: DEAD,
    })
    const steps = ['1 play bang at 0', '1 end', '2 play bang at 1', '2 play scope', '2 play barrel', '2 end']
    return at({ seats, turn: 1, deck: ['scope', 'barrel', 'missed', 'missed'], steps }).move()
  }

  test('leans against whichever side is ahead', () => {
    expect(between({ life: 3 }, {}, {})).toBe('bang at 2')
    const gear = ['binocular', 'remington', 'canteen', 'knife']
    expect(between({ inPlay: gear }, { life: 1 }, { life: 2 })).toBe('bang at 1')
  })

  test('leans against the Outlaws when the Sheriff stands alone', () => {
    const seats = seated('SODRO', { 0: { life: 2 }, 2: DEAD, 3: { hand: ['bang'], inPlay: ['winchester'] } })
    expect(at({ seats, turn: 3 }).move()).toMatch(/^bang at [14]$/)
  })

  test('takes on the Deputy before the Sheriff, and the Sheriff last', () => {
    const armed = { hand: ['bang'], inPlay: ['winchester'] }
    expect(at({ seats: seated('SRDOO', { 0: { life: 2 }, 1: armed, 3: DEAD, 4: DEAD }), turn: 1 }).move()).toBe(
      'bang at 2',
    )
    const alone = seated('SRDOO', { 0: { life: 1 }, 1: armed, 2: DEAD, 3: DEAD, 4: DEAD })
    expect(at({ seats: alone, turn: 1 }).move()).toBe('bang at 0')
  })
})

describe('Bluffing', () => {
  const sparing = (sheriff) => {
    const position = at({ seats: seated('SODOR', { 0: sheriff, 1: { hand: ['bang'] } }), turn: 1 })
    return SEEDS.filter((seed) => position.moveOf('hard', seed) !== 'bang at 0').length
  }

  test('An Outlaw sometimes spares the Sheriff at first, but mostly does not', () => {
    expect(sparing({})).toBeGreaterThan(0)
    expect(sparing({})).toBeLessThan(SEEDS.length / 3)
  })

  test('No Outlaw keeps up the act when the Sheriff is weak', () => {
    expect(sparing({ life: 2 })).toBe(0)
  })

  test('A Renegade sometimes acts the Deputy, and sometimes turns on one', () => {
    const armed = { hand: ['bang'] }
    const seats = seated('SODRO', { 1: armed, 2: armed, 3: { ...armed, inPlay: ['winchester'] }, 4: DEAD })
    const steps = ['1 play bang at 0', '1 end', '2 play bang at 1', '2 end']
    const position = at({ seats, turn: 1, deck: ['missed', 'missed', 'missed', 'missed'], steps })
    const turned = SEEDS.filter((seed) => position.moveOf('hard', seed) === 'bang at 2').length
    expect(turned).toBeGreaterThan(0)
    expect(turned).toBeLessThan(SEEDS.length)
  })
})

test.each([
  [0, 2],
  [1, 0],
  [2, 1],
])('With three players, seat %i hunts seat %i', (turn, quarry) => {
  const position = at({ seats: seated('DOR', { [turn]: { hand: ['bang'] } }), turn })
  expect(position.hint()).toMatchObject({ move: { target: quarry }, reason: { code: 'quarry', seat: quarry } })
})

describe('easy', () => {
  const movesOf = (position) => [...new Set(SEEDS.map((seed) => at(position).moveOf('easy', seed)))].sort()
  const sniper = { hand: ['bang'], inPlay: ['winchester'] }

  test('shoots the Sheriff as an Outlaw, and any unknown player as the law', () => {
    expect(movesOf({ seats: seated('SODOR', { 1: sniper }), turn: 1 })).toEqual(['bang at 0'])
    expect(movesOf({ seats: seated('SDOOR', { 1: sniper }), turn: 1 })).toEqual(['bang at 2', 'bang at 3', 'bang at 4'])
  })

  test('marks a player by their latest aimed attack, whether by card or by ability', () => {
    const seats = seated('SDORO', {
      0: { inPlay: ['winchester'] },
      4: { character: 'doc-holyday', hand: ['jail', 'duel'] },
    })
    const steps = ['4 use ability at 0 pay jail duel', '4 end']
    expect(movesOf({ seats, turn: 4, deck: ['bang', 'missed'], steps })).toEqual(['bang at 4'])
  })

  test('does not heal at full life, or lay a shorter gun', () => {
    expect(movesOf({ seats: seated('SODOR', { 0: { hand: ['beer', 'schofield'], inPlay: ['winchester'] } }) })).toEqual(
      ['end'],
    )
  })
})
