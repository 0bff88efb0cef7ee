import { Instinct } from '@shared/bots/instinct/instinct'
import { packed, unpacked } from '@shared/bots/instinct/learnt'
import learnt from '@shared/bots/instinct/learnt.json'
import { layersIn, sizeOf, Units } from '@shared/bots/instinct/network'
import { Feuds } from '@shared/bots/memory/feuds'
import { Game, seededNumbers, seededRandom } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { playArena } from '../../scripts/arena/contest'
import { playGame } from '../../scripts/games/play-game'
import { Adam } from '../../scripts/instinct/adam'
import { Blame } from '../../scripts/instinct/blame'
import { KNOWN, READING, stintsWith } from '../../scripts/instinct/games'
import { Pupil } from '../../scripts/instinct/pupil'
import { freshGear, train } from '../../scripts/instinct/train'
import { open, playOut } from '../host/support'
import { twinOf } from '../support/twin'
import { at, inWords, seated } from './position'

const sets = ['base', 'dodge-city']
/** The Deputy in seat 0 hunts seat 2, and is hunted by seat 1. No ability here bears on a shot. */
const three = (details, more = {}) => {
  const cast = ['vulture-sam', 'greg-digger', 'herb-hunter'].map((character, seat) => ({ character, ...details[seat] }))
  return at({ seats: seated('DOR', cast), ...more })
}
const shortlistIn = (game) => {
  const [seat] = game.waiting
  return Instinct.of(RULE_BOOK, learnt).shortlist(game, seat, new Feuds(), game.prompt(seat))
}

describe('With three players, hard', () => {
  test('takes the shot that wins', () => {
    const position = three([{ hand: ['bang'] }, { life: 1 }, { life: 1 }])
    expect(position.hint()).toMatchObject({ move: { target: 2 }, reason: { code: 'quarry', seat: 2 } })
  })

  test('kills its hunter for the reward while the quarry is out of its grasp', () => {
    const position = three([{ hand: ['bang'], life: 2 }, { life: 1 }, { hand: ['missed', 'beer', 'jail'] }])
    expect(position.hint()).toMatchObject({ move: { target: 1 }, reason: { code: 'last-life', seat: 1 } })
  })

  test('saves a shot that cannot get through, and does not say that it fears for a friend', () => {
    const guarded = { character: 'bart-cassidy', hand: ['missed', 'beer'], inPlay: ['barrel'] }
    const position = three([{ hand: ['bang'] }, { inPlay: ['mustang'] }, guarded])
    expect(position.hint()).toMatchObject({ move: { verb: 'end' }, reason: { code: 'keep-cards' } })
  })

  test('draws before it shoots', () => {
    expect(three([{ hand: ['bang', 'stagecoach'] }, {}, { life: 2 }]).move()).toBe('stagecoach')
  })

  test('keeps Sid Ketchum’s two cards for healing when one Missed! would not save him', () => {
    const sid = { character: 'sid-ketchum', life: 1, hand: ['missed', 'jail'] }
    const position = three([{ character: 'slab-the-killer', hand: ['bang'] }, sid], { steps: ['0 play bang at 1'] })
    expect(position.move()).toBe('pass')
  })

  test('plays a person to the end on the real host, by instinct', async () => {
    const shortlist = vi.spyOn(Instinct.prototype, 'shortlist')
    onTestFinished(() => shortlist.mockRestore())
    const table = await open({ names: ['Mei', 'Tom', 'Priya'], bots: [1, 2], level: 'hard', deal: 1 })
    await playOut(await table.connect({ seat: 0 }))
    expect(table.view().winners).toHaveLength(1)
    const { results } = shortlist.mock
    expect(results.filter(({ type }) => type !== 'return')).toEqual([])
    expect(results.some(({ value }) => value.length > 0)).toBe(true)
  })

  test('beats easy', () => {
    expect(playArena({ levels: ['hard', 'easy'], games: 60, players: 3, sets, seed: 3 }).score).toBeGreaterThan(0.75)
  })
})

describe('The instinct', () => {
  const dealt = (table) => Game.deal(RULE_BOOK, { players: 3, sets, ...table, random: seededRandom(1) })

  test.each([{}, { sets: ['base'] }, { house: { offersThree: true } }])('has a say at %j', (table) => {
    expect(shortlistIn(dealt(table)).length).toBeGreaterThan(0)
  })

  test.each([
    { players: 2 },
    { players: 4 },
    { sets: ['base', 'high-noon'] },
    { sets: ['base', 'bullet'] },
    { house: { charactersFrom: ['gold-rush'] } },
  ])('has none at %j', (table) => {
    expect(shortlistIn(dealt(table))).toEqual([])
  })

  test('has none where a player has no character', () => {
    expect(shortlistIn(at({ seats: seated('DOR', { 0: { hand: ['bang'] } }) }).game)).toEqual([])
  })

  test('is offered each move once, and none that the rules warn of', () => {
    const { game } = three([{ hand: ['bang', 'bang', 'beer', 'panic'], inPlay: ['scope'] }, { hand: ['duel'] }])
    const { options } = READING.of(game, 0, new Feuds(), game.prompt(0), game.question)
    expect(options.map(({ move }) => inWords(move)).sort()).toEqual([
      'bang at 1',
      'bang at 2',
      'end',
      'panic at 1 take hand',
    ])
  })

  // It learns on real games, so a secret that leaked in would be missed when it plays.
  test('reads the same when the secrets are dealt anew, and only rows that it has', () => {
    let read = 0
    const readingOf = (game, seat) => READING.of(game, seat, new Feuds(), game.prompt(seat), game.question)
    function beforeMove(game, seat) {
      const { inputs, options } = readingOf(game, seat)
      expect(readingOf(twinOf(game, seat, read++), seat)).toEqual({ inputs, options })
      expect(new Set(inputs).size).toBe(inputs.length)
      expect(inputs.filter((row) => !(row >= 0 && row < READING.shape.inputs))).toEqual([])
      expect(options.flatMap(({ rows }) => rows).filter((row) => !(row > 0 && row < READING.shape.outputs))).toEqual([])
    }
    for (let seed = 0; seed < 6; seed++) playGame({ players: 3, sets, seed, botFor: () => 'easy', beforeMove })
    expect(read).toBeGreaterThan(300)
  })

  test('was learnt for today’s cards and today’s network', () => {
    expect(learnt).toMatchObject(KNOWN)
    expect(unpacked(learnt.weights).length).toBe(sizeOf(READING.shape))
  })
})

describe('Learning an instinct', () => {
  test('is repeatable', async () => {
    function run() {
      const gear = freshGear()
      const threads = gear.map(({ weights, slopes }) => stintsWith(weights, slopes))
      return train(gear, 2, async (stints) => stints.map((stint, at) => threads[at]({ ...stint, decisions: 200 })))
    }
    const first = await run()
    expect(first.games).toBeGreaterThan(8)
    expect(first.weights).not.toEqual(packed(freshGear()[0].weights))
    expect(await run()).toEqual(first)
  })

  test('follows the true slope of every layer', () => {
    const random = seededNumbers(1)
    const shape = { inputs: 3, outputs: 2 }
    const [weights, slopes] = [() => random() - 0.5, () => 0].map((fill) => new Float64Array(sizeOf(shape)).map(fill))
    const units = new Units(layersIn(weights, shape))
    const loss = () => (units.set([0, 2]), 3 * units.output(0) - units.output(1))
    const before = loss()
    new Blame(layersIn(weights, shape), layersIn(slopes, shape)).add([0, 2], units, new Map([3, -1].entries()))
    for (let place = 0; place < weights.length; place += 7) {
      weights[place] += 1e-6
      expect((loss() - before) / 1e-6).toBeCloseTo(slopes[place], 4)
      weights[place] -= 1e-6
    }
  })

  test('comes to choose the move that wins', () => {
    const [{ weights, slopes }] = freshGear()
    const [pupil, adam, random] = [new Pupil(READING, weights, slopes), new Adam(weights), seededNumbers(1)]
    const start = three([{ hand: ['bang'] }, {}, { life: 1 }]).game
    const wins = Array.from({ length: 25 }, () => {
      let won = 0
      for (let round = 0; round < 30; round++) {
        const game = start.clone()
        game.apply(0, game.prompt(0).id, pupil.decide(game, 0, new Feuds(), random()))
        pupil.learn(game, 0)
        if (game.state.winners) won++
      }
      adam.step([slopes], 0.005)
      return won
    })
    expect(wins[0]).toBeLessThan(18)
    expect(wins.at(-1)).toBeGreaterThan(27)
  })
})
