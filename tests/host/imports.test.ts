import { ESLint } from 'eslint'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const eslint = new ESLint()

test.each([
  ['a circle of types', 'room/state.ts', "export type { Inbox } from './inbox'", 'import-x/no-cycle'],
  ['a circle of values', 'ids.ts', "export { openRoom } from './open-room'", 'import-x/no-cycle'],
  ['the room importing the evening', 'room/pace.ts', "export * from '../evening/history'", 'no-restricted-imports'],
])('ESLint refuses %s in the host', { timeout: 120_000 }, async (_, file, line, rule) => {
  const filePath = `electron/host/${file}`
  const [{ messages }] = await eslint.lintText(`${line}\n${readFileSync(filePath, 'utf8')}`, { filePath })
  expect(messages.map(({ ruleId }) => ruleId)).toEqual([rule])
})
