import { beforeAll, expect, test } from 'vitest'
import { loadEverySet } from '../../renderer/load-sets'
import { outText, standingText } from '../../renderer/player/standing'
import { speak } from '../i18n/speak'

const viewOf = (player, variants = []) => ({
  mode: 'classic',
  variants,
  me: { seat: 0 },
  players: [{ role: 'outlaw', ...player }],
})
const returnBy = (source) => [{ type: 'presence', seat: 0, presence: 'ghost', source }]

beforeAll(() => Promise.all([speak('en'), loadEverySet()]))

test('A ghost goes by the word of the rule that brought it back', () => {
  const view = viewOf({ ghost: true }, ['shadows'])
  expect(standingText(view, returnBy('shadows'))).toBe('Shadow: on the Outlaws’ side')
  expect(standingText(view, returnBy('ghost-town'))).toBe('You are a ghost: on the Outlaws’ side')
})

test('A shadow is not called out between turns', () => {
  expect(outText(viewOf({ dead: true }, ['shadows']))).toBe('Shadow')
  expect(outText(viewOf({ dead: true }))).toBe('You are out')
})
