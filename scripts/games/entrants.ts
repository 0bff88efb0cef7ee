import { createBot, LEVELS, type Bot, type Level } from '@shared/bots'
import { spawnSync } from 'node:child_process'
import { modulesAt } from '../support/at-commit'
import { oneOf } from '../support/command'

/** A level of today's, or whatever makes a bot from a seed. */
export type Entrant = Level | ((seed: number) => Bot)

export const botOf = (entrant: Entrant, seed: number): Bot =>
  typeof entrant === 'string' ? createBot(entrant, seed) : entrant(seed)

/** The bots as they were at a commit. They play on today's engine, and so only the sets that they knew. */
export function botsAt(commit: string): (level: Level, seed: number) => Bot {
  const found = spawnSync('git', ['rev-parse', '--verify', '--end-of-options', `${commit}^{commit}`], {
    encoding: 'utf8',
  })
  if (found.status !== 0) throw new Error(`This repository has no commit "${commit}"`)
  return modulesAt<{ createBot: typeof createBot }>(found.stdout.trim(), ['bots']).createBot
}

/** Reads `LEVEL` or `LEVEL@COMMIT`. */
export function entrantNamed(name: string): Entrant {
  const [word, ...commit] = name.split('@')
  const level = oneOf('A level', word, LEVELS)
  if (commit.length === 0) return level
  const create = botsAt(commit.join('@'))
  return (seed) => create(level, seed)
}
