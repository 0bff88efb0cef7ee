import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

test.each([
  ['renderer/a.ts', '@shared/sets/base/manifest', false],
  ['renderer/a.ts', '@generated/extra-sets', false],
  ['renderer/a.ts', '@shared/sets/facts', true],
  ['shared/sets/new/art/a.ts', '../manifest', false],
  ['shared/sets/new/art/a.ts', '@shared/engine', false],
  ['shared/sets/new/art/a.ts', '../../../../renderer/art/kit', true],
  ['shared/sets/new/a.ts', './art', false],
  ['shared/bots/a.ts', '../engine/knowledge-kit', true],
  ['shared/bots/a.ts', '../sets', true],
  ['shared/bots/a.ts', '../engine', false],
  ['shared/bots/a.ts', '../engine/knowledge', false],
  ['shared/bots/a.ts', '../sets/base/manifest', false],
  ['shared/bots/a.ts', '../../electron/host/room/match', false],
  ['renderer/a.ts', '@shared/engine/knowledge-kit', false],
  ['shared/protocol/a.ts', '../engine/knowledge-kit', false],
])('Whether %s may import %s: %s', async (filePath, module, isAllowed) => {
  const [{ messages }] = await eslint.lintText(`export * from '${module}'\n`, { filePath })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isAllowed ? [] : ['no-restricted-imports'])
})
