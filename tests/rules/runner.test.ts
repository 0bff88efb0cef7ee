import { spawnSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { failureOf } from '../../scripts/scenario'
import { temporaryFolder } from '../../scripts/support/temporary-folder'

const seats = [{ role: 'sheriff', hand: ['bang'] }, { role: 'outlaw' }, { role: 'outlaw' }, { role: 'renegade' }]
const scenario = (steps, position = {}) => ({ name: 'A case', seats, steps, ...position })

test.each([
  [['0 play bang at 2'], 'step 1 (0 play bang at 2): it is not legal: seat 0 is asked (play)'],
  [['not 0 play bang at 1'], 'it is legal'],
  [['0 fire bang'], 'unknown word fire'],
  [['not 0 fire bang'], 'unknown word fire'],
  [['not 0 play bazooka'], 'unknown card bazooka'],
  [['not 0 play bang/2H at 1'], 'unknown card bang/2H'],
  [['0 end now'], 'unknown word now'],
  [['not 9 end'], 'there is no seat 9'],
  [[{ expect: { lives: {} } }], 'unknown key expect.lives'],
  [['0 play bang at 1', { expect: { life: { 1: 4 } } }], 'life of 1 is 3, not 4'],
  [[{ expect: { hand: { 0: ['bang', 'bang'] } } }], 'hand of 0'],
  [[{ expect: { hand: { 0: 0 } } }], 'hand of 0'],
  [[{ expect: { inPlay: { 0: ['bang'] } } }], 'inPlay of 0'],
  [[{ expect: { dead: [1] } }], 'dead is [], not [1]'],
  [[{ expect: { winners: [0] } }], 'winners is [], not [0]'],
  [[{ expect: { turn: 1, waiting: 1 } }], 'turn is 0, not 1; waiting is 0, not 1'],
  [[{ expect: { discardTop: 'bang' } }], 'discardTop is none'],
])('The steps %j fail with their reason', (steps, reason) => {
  expect(failureOf(scenario(steps))).toContain(reason)
})

test.each([
  [{ colour: 'red' }, 'unknown key colour'],
  [{ options: { jail: 'never' } }, 'options.jail'],
  [{ sets: ['moon-base'] }, 'Unknown set: moon-base'],
  [{ deck: ['gatling', 'gatling'] }, 'the deck has no gatling left'],
  [{ deck: ['knife'] }, 'the deck has no knife left'],
  [{ seats: seats.map((seat) => ({ ...seat, character: 'nobody' })) }, 'Unknown character: nobody'],
])('The position %j fails with its reason', (position, reason) => {
  expect(failureOf(scenario([], position))).toContain(reason)
})

test('A bare kind is a copy that is not named elsewhere', () => {
  const steps = [{ expect: { deckTop: 'scope', hand: { 0: ['barrel/KS'] } } }]
  const position = { seats: seats.with(0, { role: 'sheriff', hand: ['barrel'] }), deck: ['scope', 'barrel/QS'] }
  expect(failureOf(scenario(steps, position))).toBeUndefined()
})

test('The command names each failure, ends with the count and exits 1', () => {
  const folder = temporaryFolder()
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'cases.yaml')
  writeFileSync(file, JSON.stringify([scenario(['0 end']), scenario(['1 end'])]))
  const files = [file, join(folder, 'missing.yaml')]
  const run = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/scenario/main.ts', ...files], {
    encoding: 'utf8',
  })
  expect(run.stdout).toContain('A case\n  step 1 (1 end)')
  expect(run.stdout).toContain('missing.yaml\n  cannot be read')
  expect(run.stdout.trim().split('\n').at(-1)).toBe('1 passed, 2 failed')
  expect(run.status).toBe(1)
})
