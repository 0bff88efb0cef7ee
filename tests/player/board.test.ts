// @vitest-environment happy-dom
import { viewFor } from '@shared/engine'
import { expect, test } from 'vitest'
import { cardMeaning, cardRules } from '../../renderer/ui/names'
import { gameAt } from '../../scripts/scenario'
import { INVENTED_ZONES } from './invented'
import { openPhone } from './phone'

test('A set’s zones, counters, ghosts and open hands can all be read on the phone', async () => {
  const view = viewFor(gameAt({ seats: ['sheriff', 'outlaw', 'renegade', 'outlaw'].map((role) => ({ role })) }), 0)
  Object.assign(view.players[0], { counters: { gold: 7 } })
  Object.assign(view.players[1], {
    character: 'rose-doolan',
    counters: { gold: 9 },
    ghost: true,
    life: 0,
    openHand: ['duel/QD'],
  })
  const phone = await openPhone()
  await phone.show({ ...view, zones: INVENTED_ZONES })
  expect(phone.read(phone.find('[data-rule]'))).toContain('Saloon')
  expect(phone.read(phone.find('[data-zone] .counter'))).toBe('7')
  expect(phone.read(phone.find('[data-seat="1"]'))).toMatch(/9.*Ghost|Ghost.*9/)

  for (const [control, words] of [
    [phone.find('[data-rule]'), cardRules('saloon')],
    [phone.button('Shop'), cardMeaning('canteen')],
    [phone.find('[data-seat="1"]'), cardMeaning('duel')],
  ] as const) {
    await phone.tap(control)
    expect(phone.read()).toContain(words)
    await phone.tap(phone.button('Close'))
  }
})
