import type { Page } from '@playwright/test'
import { encode } from 'uqr'
import { FACES } from '../../shared/company'
import { NAMES } from '../support/host'
import { EVERY_SET, ROUND_ENDING } from './support/every-set'
import { everShown } from './support/ever-shown'
import { expect, test } from './support/fixtures'
import { pickForAll } from './support/opening'
import { button, enterName, FOUR_SEATS, press } from './support/room'
import { translator } from './support/text'

const t = translator('en')
const headline = (tv: Page) => tv.getByRole('heading', { level: 1 })
const seats = (tv: Page) => tv.getByRole('list', { name: t('table.players') }).getByRole('listitem')
/** The headline wraps names in invisible isolates. */
const saying = (text: string) => new RegExp(`^\\p{Cf}?${[...text].join('\\p{Cf}?')}$`, 'u')

test('While a player thinks, the TV shows their ability, countdown and reach, and the hidden roles @screens', async ({
  openHost,
  openTable,
}) => {
  const host = await openHost({ position: FOUR_SEATS, settings: { turnSeconds: 600 } })
  await host.connect({ seat: 0 })
  const tv = await openTable(host)
  const ability = tv.getByText(t('character.willy-the-kid.meaning'))
  await expect(ability).toBeVisible()
  await expect(seats(tv).first().getByRole('timer')).toBeVisible()
  await expect(tv.getByRole('timer')).toHaveCount(1)
  await expect(seats(tv).filter({ hasText: t('table.tag.inReach') })).toContainText(['Tom', 'Omar'])
  await expect(seats(tv).nth(2)).not.toContainText(t('table.tag.inReach'))
  const hidden = tv.getByRole('list', { name: t('table.stillHidden') }).getByRole('listitem')
  await expect(hidden).toHaveText(['2 Outlaws', '1 Renegade'])

  const headlinesWithoutIt = await everShown(tv, 'body:not(:has([data-ability])) h1')
  host.play('0 play stagecoach')
  await expect.poll(headlinesWithoutIt).toContain('Mei plays Stagecoach')
  await expect(headline(tv)).toHaveText(saying('Mei is thinking…'))
  await expect(ability).toBeVisible()
})

test('A player sees their role before picking, and the TV presents everyone until the host skips @screens', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  const host = await openHost({ names: NAMES.slice(0, 4), deal: 1, pace: 'human' })
  const [tv, phone] = [await openTable(host), await openPhone(host, { seat: 1, isHost: true })]
  const goal = phone.locator('[data-role-card]').getByText(t(`role.${host.view(1).me.role}.goal`))
  await expect(button(phone, 'opening.hold')).toBeVisible()
  const done = phone.getByRole('dialog').getByRole('button', { name: t('opening.done') })
  await expect(done).toBeHidden()
  await expect(goal).toBeHidden()
  await button(phone, 'opening.hold').hover()
  await phone.mouse.down()
  await expect(goal).toBeVisible()
  await phone.mouse.up()
  await expect(goal).toBeHidden()
  await done.click()
  await phone.reload()
  await expect(phone.locator('[data-scene=pick]')).toBeVisible()
  await expect(phone.locator('[data-role-intro]')).toBeHidden()

  // The first page then stays for as long as the test takes.
  host.host.suspend()
  pickForAll(host)
  const { turn, players } = host.view()
  await expect(headline(tv)).toHaveText(saying(`${NAMES[turn]} is the Sheriff`))
  await expect(tv.getByText(t(`character.${players[turn].character}.meaning`))).toBeVisible()
  await press(phone, 'opening.skip')
  await expect(tv.getByText(t('table.stillHidden'))).toBeVisible()
  await expect(phone.getByText(t('opening.onTv'))).toBeHidden()
})

test('A guest’s face is on the TV’s ring, cannot be taken, and comes along to the next visit @screens', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  const host = await openHost({ names: ['Mei'] })
  const [tv, phone] = [await openTable(host), await openPhone(host)]
  await enterName(phone, 'Tom')
  // A face that was dealt is remembered as well as one that is chosen.
  await expect.poll(() => phone.evaluate(() => localStorage['sundown.face'])).toBe(FACES[1])
  await press(phone, 'face.choose')
  await expect(button(phone, 'face.numbered', { number: 1 })).toBeDisabled()
  const wanted = button(phone, 'face.numbered', { number: 7 })
  const drawing = await wanted.locator('svg').first().innerHTML()
  await wanted.tap()
  await expect.poll(() => seats(tv).nth(1).locator('svg').first().innerHTML()).toBe(drawing)

  await press(phone, 'room.menu.title', 'room.menu.leave')
  await enterName(phone, 'Thomas')
  await expect(seats(tv).nth(1)).toContainText('Thomas')
  expect(host.host.room.state.seats[1].face).toBe(FACES[6])
})

test('The host adds the Wi-Fi, and the TV’s poster gets a code that joins it @screens', async ({
  openHost,
  openPhone,
  openTable,
}) => {
  const host = await openHost()
  const [tv, laptop] = [await openTable(host), await openPhone(host, { isHost: true, laptop: true })]
  await press(laptop, 'wifi.title')
  await laptop.getByLabel(t('wifi.name')).fill('Café; <b>')
  await laptop.getByLabel(t('wifi.password')).fill('short')
  await press(laptop, 'wifi.save')
  await expect(laptop.getByRole('alert')).toHaveText(t('wifi.fault.password'))
  await laptop.getByLabel(t('wifi.password')).fill('a:b\\c,d"e')
  await press(laptop, 'wifi.save')

  await expect(tv.getByText('Café; <b>')).toBeVisible()
  const path = await tv
    .getByRole('img', { name: t('wifi.code') })
    .locator('path')
    .getAttribute('d')
  const { data } = encode(String.raw`WIFI:T:WPA;S:Café\; <b>;P:a\:b\\c\,d\"e;;`, { border: 3 })
  expect(path.match(/M\d+ \d+/g)).toEqual(
    data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `M${x} ${y}` : []))),
  )

  await press(laptop, 'wifi.title', 'wifi.remove')
  await expect(tv.getByRole('img', { name: t('wifi.code') })).toBeHidden()
})

test('A new event takes the whole TV, between the old one and the next, and then its corner @screens', async ({
  openHost,
  openTable,
}) => {
  const host = await openHost({ position: ROUND_ENDING })
  const tv = await openTable(host)
  await expect(
    seats(tv)
      .nth(2)
      .getByRole('img', { name: t('counter.gold', { count: 0 }) }),
  ).toBeVisible()
  const reveal = await everShown(tv, '[data-new-rule], [data-new-rule] [aria-label]')
  host.play('7 end')
  await expect.poll(reveal).not.toEqual([])
  const shown = (await reveal()).join()
  for (const card of ['shootout', 'the-doctor', 'ghost-town'] as const) expect(shown).toContain(t(`card.${card}.name`))
  await expect(tv.locator('[data-new-rule]')).toBeHidden()
  const corner = tv.getByRole('region', { name: t('zone.event'), exact: true })
  await expect(corner.getByRole('img', { name: t('card.the-doctor.name') })).toBeVisible()
  await expect(corner).toContainText(t('card.ghost-town.name'))
})

test('A window passes under the blow, with no player singled out @screens', async ({ openHost, openTable }) => {
  const host = await openHost({ position: EVERY_SET, pace: 'human', windowMs: 600_000 })
  const tv = await openTable(host)
  await expect(tv.locator('[data-ability]')).toBeVisible()
  host.play('0 play bang at 7')
  host.move(7, { verb: 'pass' })
  await expect(tv.locator('[data-near-hit]')).toBeVisible()
  await expect(headline(tv)).toContainText(/Mei\p{Cf}? shoots \p{Cf}?Ada/u)
  await expect(tv.getByText(t('table.tag.choosing'))).toHaveCount(0)
})

test('The verdict says why the game ended @screens', async ({ openHost, openTable }) => {
  const [sheriff, outlaw, ...others] = FOUR_SEATS.seats
  const position = { seats: [{ ...sheriff, life: 1, hand: [] }, { ...outlaw, hand: ['bang'] }, ...others], turn: 1 }
  const tv = await openTable(await openHost({ position, steps: ['1 play bang at 0'] }))
  await expect(tv.getByText(t('table.why.sheriff-dead'))).toBeVisible()
})
