import { QUESTION_SHAPES, VERBS, type Reason, type Warning } from '@shared/engine/public'
import { LANGUAGES } from '@shared/protocol'
import { readFileSync } from 'node:fs'
import { beforeAll, describe, expect, test } from 'vitest'
import { t } from '../../renderer/i18n'
import { reasonText } from '../../renderer/player/text'
import { speak } from '../i18n/speak'

const REASONS: Reason[] = [
  { code: 'out-of-reach', distance: 3, reach: 2 },
  { code: 'too-far', distance: 4, limit: 1 },
  { code: 'bang-limit', limit: 2 },
  { code: 'use-limit', limit: 2 },
  { code: 'cannot-pay', count: 2 },
  { code: 'already-in-play', kind: 'barrel' },
  { code: 'immune', character: 'apache-kid' },
  { code: 'switched-off', character: 'belle-star' },
  { code: 'only-as-answer' },
  { code: 'not-an-answer' },
  { code: 'already-tried' },
  { code: 'just-laid' },
  { code: 'no-target' },
  { code: 'no-cards' },
  { code: 'sheriff' },
  { code: 'full-life' },
  { code: 'last-life' },
  { code: 'two-alive' },
  { code: 'banned', source: 'belle-star' },
  { code: 'cannot-afford', counter: 'gold', amount: 3 },
]
const WARNINGS: Warning[] = ['full-life', 'two-alive', 'shorter-gun', 'yourself']

test('The reasons and warnings tried here are all that a prompt can hold', () => {
  // They exist only as types, which a test cannot list.
  const source = readFileSync('shared/engine/public/prompt.ts', 'utf8')
  expect(REASONS.map(({ code }) => code)).toEqual(source.match(/(?<=code: ')[\w-]+/g))
  expect(WARNINGS).toEqual(source.match(/type Warning = (.*)/)[1].match(/[\w-]+/g))
})

describe.each(Object.keys(LANGUAGES))('In %s', (language) => {
  beforeAll(() => speak(language))

  test('every shape, verb and warning has its text', () => {
    const keys = [
      ...QUESTION_SHAPES.map((shape) => `player.shape.${shape}`),
      ...VERBS.map((verb) => `player.verb.${verb}`),
      ...WARNINGS.map((warning) => `player.warning.${warning}`),
    ]
    expect(keys.filter((key) => !t(key) || t(key) === key)).toEqual([])
  })

  test('every reason has a text of its own, with its numbers and names', () => {
    for (const reason of REASONS) {
      const text = reasonText(reason)
      expect(text).not.toMatch(/player\.|[{}|]|apache-kid|belle-star|barrel/)
      for (const value of Object.values(reason)) if (typeof value === 'number') expect(text).toContain(String(value))
    }
    expect(new Set(REASONS.map(reasonText)).size).toBe(REASONS.length)
  })
})
