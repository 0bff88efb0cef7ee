import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { intervalOf, playArena } from '../../scripts/arena/contest'
import { entrantNamed } from '../../scripts/games/entrants'
import { temporaryFolder } from '../../scripts/support/temporary-folder'

const scoreOf = (levels, games, players = 5) => playArena({ levels, games, players, sets: ['base'], seed: 3 })

test('A level against itself wins each deal exactly once', () => {
  expect(scoreOf(['easy', 'easy'], 20)).toMatchObject({ score: 0.5, unfinished: 0 })
})

// Too few games to hold the levels to their targets, which docs/bots.md measures. Enough to see one of them break.
test.each([
  ['easy', 'random', 0.85],
  ['normal', 'easy', 0.5],
  ['hard', 'easy', 0.7],
])('%s beats %s', (first, second, least) => {
  expect(scoreOf([first, second], 30).score).toBeGreaterThan(least)
})

test('The interval is Wilson’s', () => {
  expect(intervalOf(0.5, 100).low).toBeCloseTo(0.4038, 4)
  expect(intervalOf(0.5, 100).high).toBeCloseTo(0.5962, 4)
  expect(intervalOf(1, 10)).toEqual({ low: expect.closeTo(0.7225, 4), high: 1 })
})

test('A level at a commit is built from git, and a name that is neither is refused', () => {
  const folder = temporaryFolder()
  vi.stubEnv('GIT_DIR', join(folder, '.git'))
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(folder, { recursive: true })
  })
  const git = (...words) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@b', ...words], { cwd: folder })
  mkdirSync(join(folder, 'shared'))
  git('init', '-q')
  for (const age of ['old', 'new']) {
    writeFileSync(join(folder, 'shared/bots.ts'), `export const createBot = (level, seed) => ['${age}', level, seed]`)
    git('add', 'shared')
    git('commit', '-qm', age)
  }
  expect(entrantNamed('hard@HEAD~1')(7)).toEqual(['old', 'hard', 7])
  expect(() => entrantNamed('hard@--help')).toThrow('no commit')
  expect(() => entrantNamed('fierce@5ec5141')).toThrow('A level must be one of')
})
