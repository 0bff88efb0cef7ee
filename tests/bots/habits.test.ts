import { createBot } from '@shared/bots'
import { HARD } from '@shared/bots/levels'
import { DODGE, SHOT_BACK } from '@shared/bots/memory/hands'
import { Memory } from '@shared/bots/memory/memory'
import { eventsFor } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { expect, test } from 'vitest'
import { playGame, seedOf } from '../../scripts/games/play-game'
import { at, seated } from './position'

const { clues, habits, kept } = HARD.tuning

function memoryOf(records) {
  const memory = new Memory(RULE_BOOK, clues)
  for (const event of eventsFor(records, 0)) memory.note(event)
  return memory
}

/** What the Sheriff remembers once seat 1 has had a turn. */
function afterTurn(own, ...plays) {
  const steps = [...plays.map((play) => `1 play ${play}`), '1 end']
  return memoryOf(at({ seats: seated('SOOR', { 1: own }), turn: 1, deck: ['missed', 'missed'], steps }).game.records)
}

const carelessnessAfter = (...plays) =>
  afterTurn({ hand: ['bang', 'stagecoach', 'barrel'] }, ...plays).habits.carelessness(habits, [1, 2, 3])

test('The same cards make a player seem careful or careless by their order, and the table a little with them', () => {
  const orderly = carelessnessAfter('stagecoach', 'bang at 0', 'barrel')
  const muddled = carelessnessAfter('barrel', 'bang at 0', 'stagecoach')
  expect(carelessnessAfter()[1]).toBeCloseTo(0.5)
  expect(orderly[1]).toBeLessThan(0.35)
  expect(muddled[1]).toBeGreaterThan(0.8)
  expect(muddled[2]).toBeGreaterThan(0.5)
  expect(muddled[2]).toBeLessThan(muddled[1])
  expect(muddled[0]).toBeUndefined()
})

test('No run of habits is too long to weigh', () => {
  const { habits: seen } = afterTurn({})
  seen.counts[1] = { 'attack draw': 5000 }
  seen.counts[2] = { 'start draw': 5000 }
  const [, careless, careful] = seen.carelessness(habits, [1, 2, 3])
  expect(careless).toBeCloseTo(1)
  expect(careful).toBeCloseTo(0)
})

test.each([
  ['easy', 0.8, 1],
  ['hard', 0, 0.3],
])('Whole games of %s players seem between %d and %d careless', (level, least, most) => {
  const chances = Array.from({ length: 8 }, (_, index) => {
    const records = []
    const match = { players: 4, sets: ['base', 'dodge-city'], seed: seedOf(3, index) }
    playGame({ ...match, botFor: (_, seed) => createBot(level, seed), afterMove: (_, more) => records.push(...more) })
    return memoryOf(records).habits.carelessness(habits, [0, 1, 2, 3])
  }).flat()
  const mean = chances.reduce((sum, chance) => sum + chance) / chances.length
  expect(mean).toBeGreaterThan(least)
  expect(mean).toBeLessThan(most)
})

test('A hand is read by how its last turn ended', () => {
  const keptBy = (memory, seat = 1) => kept[memory.hands.of(seat).sort]
  const hand = ['bang', 'missed']
  const [fired, held] = [afterTurn({ hand }, 'bang at 0'), afterTurn({ hand })]
  expect(keptBy(held)[SHOT_BACK]).toBeLessThan(keptBy(fired)[SHOT_BACK])
  // Seat 3 still has the hand that it was dealt.
  expect(keptBy(held, 3)[DODGE]).toBeLessThan(keptBy(held)[DODGE] / 2)
})
