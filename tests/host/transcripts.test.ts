import { readFileSync, writeFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { bundleHost } from '../../scripts/hosting/host-process'
import { difference, firstDifference, knownFields } from '../../scripts/transcripts/compare'
import { readTranscript, transcriptNames } from '../../scripts/transcripts/format'

const transcripts = Object.fromEntries(transcriptNames().map((name) => [name, readTranscript(name)]))
const known = knownFields(Object.values(transcripts))

let program
beforeAll(() => void (program = bundleHost()))
afterAll(() => program.remove())

test.each(Object.keys(transcripts))('The host answers as the release did in %s', { timeout: 180_000 }, async (name) => {
  expect(await firstDifference(program.file, transcripts[name], known)).toBeUndefined()
})

test('A host that has renamed a refusal is caught', async () => {
  const changed = `${program.file}.changed.cjs`
  writeFileSync(changed, readFileSync(program.file, 'utf8').replaceAll('hello-first', 'greet-first'))
  expect(await firstDifference(changed, transcripts['0.1.0-lobby'], known)).toContain(
    'stranger.replies.0.code was "hello-first", and is "greet-first"',
  )
})

test.each([
  ['a new field', { life: 4, nuggets: 2 }, undefined],
  ['another value', { life: 3 }, '.players.0.life was 4, and is 3'],
  ['a lost field', {}, '.players.0.life was 4, and is undefined'],
  ['a secret that is out', { life: 4, role: 'outlaw' }, '.players.0.role was left out, and is "outlaw"'],
])('Only added fields pass for the same answer: %s', (_, player, found) => {
  expect(difference({ players: [{ life: 4 }] }, { players: [player] }, known)).toBe(found)
})

test('A list that has grown is not the same answer', () => {
  expect(difference({ waiting: [1] }, { waiting: [1, 2] }, known)).toBe('.waiting was [1], and is [1,2]')
})
