import { Game, QUESTION_KINDS, type GameState } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { entrySchema } from '../../electron/host/saves/format'
import { decodeLine } from '../../electron/host/saves/lines'
import * as v from 'valibot'

export const FIXTURES = 'tests/fixtures/saves'

export const fixtureNames = (): string[] => (existsSync(FIXTURES) ? readdirSync(FIXTURES) : [])

/** Pending effects wait on the stack, and inside other frames. */
function framesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return []
  const inner = Object.values(value).flatMap(framesIn)
  return 'type' in value && 'seat' in value ? [`frame-${value.type}`, ...inner] : inner
}

/** What a saved game is an example of. */
export function featuresOf(state: GameState): string[] {
  const { question } = new Game(RULE_BOOK, structuredClone(state))
  const asking = question ? [`question-${question.kind}`, `asking-${state.stack.at(-1)?.type}`] : ['over']
  return [...framesIn(state.stack), `mode-${state.mode}`, ...asking]
}

/** What the rule book has, and no committed save. */
export function uncoveredFeatures(): string[] {
  const covered = fixtureNames().flatMap((name) => {
    const lastLine = readFileSync(join(FIXTURES, name), 'utf8').trim().split('\n').at(-1) ?? ''
    const { match } = v.parse(entrySchema, decodeLine(lastLine))
    return match ? featuresOf(match.state as GameState) : ['lobby']
  })
  return [
    'lobby',
    'over',
    ...RULE_BOOK.frameKinds.map(({ type }) => `frame-${type}`),
    ...RULE_BOOK.frameKinds.filter(({ rules }) => rules.ask).map(({ type }) => `asking-${type}`),
    ...RULE_BOOK.modes.map(({ id }) => `mode-${id}`),
    ...QUESTION_KINDS.map((kind) => `question-${kind}`),
  ].filter((feature) => !covered.includes(feature))
}
