import { expect, test } from './support/fixtures'
import { coach, followCoachTo } from './support/guide'
import { card, seat } from './support/player-screen'
import { translator } from './support/text'

const t = translator()
const names = ['Mei', 'Tom', 'Priya']
const button = (page, key) => page.getByRole('button', { name: t(key), exact: true })

test('A guest plays the guided game through a wrong tap and a reload @screens', async ({ openHost, openPhone }) => {
  const phone = await openPhone(await openHost({ names }), { seat: 1 })
  await button(phone, 'guide.start').tap()
  await followCoachTo(phone, 'shoot')
  await card(phone, 'bang').tap()
  await seat(phone, 1).tap()
  await expect(coach(phone)).toContainText(t('coach.notNow'))

  await followCoachTo(phone, 'distance')
  await phone.reload()
  await card(phone, 'bang').tap()
  await expect(seat(phone, 2)).not.toHaveAttribute('data-tap')
  await card(phone, 'bang').tap()
  await followCoachTo(phone, 'won')
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText(t('player.end.won'))
  await button(phone, 'coach.toLobby').tap()
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText(t('room.lobby.welcome', { name: 'Tom' }))
})

test('The guided game can be left, and gives way to the real one @screens', async ({ openHost, openPhone }) => {
  const host = await openHost({ names })
  const phone = await openPhone(host, { seat: 1 })
  await button(phone, 'guide.start').tap()
  await button(phone, 'coach.leave').tap()
  await button(phone.getByRole('dialog'), 'coach.leave').tap()
  await button(phone, 'guide.start').tap()
  await followCoachTo(phone, 'shoot')
  await card(phone, 'bang').tap()

  host.host.command({ type: 'start' })
  await expect(phone.locator('[data-asked="character"]')).toBeVisible()
  await expect(coach(phone)).toBeHidden()
})
