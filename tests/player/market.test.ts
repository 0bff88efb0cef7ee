// @vitest-environment happy-dom
import { viewFor } from '@shared/engine'
import { expect, test } from 'vitest'
import { gameAt } from '../../scripts/scenario'
import { openPhone } from './phone'

test('Another player’s card that is too dear to remove is in the shop with its owner, and not beside the hand', async () => {
  const seats = [
    { role: 'sheriff', gold: 1, inPlay: ['gold-pan'] },
    { role: 'outlaw', inPlay: ['boots'] },
    { role: 'outlaw' },
    { role: 'renegade' },
  ]
  const phone = await openPhone()
  await phone.show(viewFor(gameAt({ seats, sets: ['base', 'gold-rush'] }), 0))
  expect(['boots', 'gold-pan'].map((kind) => !!phone.find(`[data-card^="${kind}/"]`))).toEqual([false, true])
  await phone.tap(phone.find('[data-zone]'))
  expect(phone.read()).toMatch(/Boots.*Tom.*3 nuggets short/)
})
