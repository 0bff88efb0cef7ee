// The flags and the output that release 0.1.0 promised. tests/host/cli.test.ts has those of the terminal host.
import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'vitest'
import { npm } from '../../scripts/setup/programs.mjs'
import { folder } from '../host/support'

function run(script: string, ...flags: string[]) {
  const [command, ...args] = [...npm(), 'run', '--silent', script, '--', ...flags]
  return promisify(execFile)(command, args)
}

const TABLE = '--games 2 --players 4 --seed 3 --sets base,dodge-city --json'.split(' ')
const number = expect.any(Number)

test('simulate reports its games', async () => {
  const report = JSON.parse((await run('simulate', ...TABLE, '--bots', 'easy', '--check')).stdout)
  expect(report).toMatchObject({ games: 2, finished: 2, decisions: number, seconds: number })
  expect(report.wins).toMatchObject({ law: number, outlaws: number, renegade: number })
  for (const howler of [
    'deputyKillsSheriff',
    'sheriffKillsDeputy',
    'renegadeKillsSheriffEarly',
    'needlessDeath',
    'endlessGame',
  ])
    expect(report.howlers).toHaveProperty(howler, number)
})

test('arena reports a score and its interval', async () => {
  const report = JSON.parse((await run('arena', 'easy', 'random', ...TABLE)).stdout)
  expect(report).toMatchObject({ games: 2, score: number, low: number, high: number })
})

test('scenario counts what passed and failed, and exits 1 for a failure', async () => {
  const file = join(folder(), 'turns.yaml')
  const seats = ['sheriff', 'outlaw', 'outlaw', 'renegade'].map((role) => ({ role }))
  writeFileSync(file, JSON.stringify([0, 1].map((seat) => ({ name: `Seat ${seat}`, seats, steps: [`${seat} end`] }))))
  await expect(run('scenario', file)).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/\n1 passed, 1 failed\n$/),
  })
})

test('bench reports its four figures', { timeout: 180_000 }, async () => {
  const report = JSON.parse((await run('bench', 'engine', 'latency', '--json')).stdout)
  for (const figure of ['decisionsPerSecond', 'latencyP50Ms', 'latencyP99Ms', 'bytesPerUpdate'])
    expect(report[figure], figure).toBeGreaterThan(0)
})

test('chaos plays as many games as it is asked for', { timeout: 180_000 }, async () => {
  const { stdout } = await run('chaos', '--games', '1', '--seed', '6', '--json')
  expect(JSON.parse(stdout)).toMatchObject({ games: 1, finished: 1 })
})
