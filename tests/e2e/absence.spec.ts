import { LAST_SHOT, SHOWDOWN } from '../evening/games'
import { NAMES } from '../support/host'
import { expect, test } from './support/fixtures'
import { button, enterName, expectAsked, FOUR_SEATS, lookAtRole, press, seatedNames, text } from './support/room'

test('Play again shows who plays, leaves out the offline, and adds a bot to two', async ({ openHost, openPhone }) => {
  const host = await openHost({ position: SHOWDOWN, steps: LAST_SHOT })
  host.host.seat('Gone')
  await host.connect({ seat: 1 })
  for (const person of ['p3', 'p4']) host.host.command({ type: 'remove', person })
  const phone = await openPhone(host, { seat: 0, isHost: true })
  await press(phone, 'room.after.again')
  await expect(text(phone, 'room.next.offline', { count: 1 })).toBeVisible()
  await press(phone, 'room.next.leaveOut')
  await expect(phone.getByRole('dialog').locator('bdi')).toHaveText(['Lena', 'Gone', 'Mei', 'Tom'])
  await button(phone, 'room.next.addBots', { count: 1 }).tap()
  await expectAsked(phone, 'character')
  expect(host.host.room.state.seats.map(({ name, bot }) => bot ?? name)).toEqual(['Mei', 'Tom', 'normal'])
})

test('A latecomer is told that there is no seat, and gets their name on a new phone', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost({ names: NAMES, deal: 1 })
  for (const seat of [1, 2, 3, 4, 5, 6, 7]) await host.connect({ seat })
  await host.connect({ token: host.host.seat('Noor') })
  const [hostPhone, phone] = [await openPhone(host, { seat: 0, isHost: true }), await openPhone(host)]
  await lookAtRole(hostPhone)
  await expect(text(phone, 'room.name.full')).toBeVisible()
  await enterName(phone, 'noor')
  await press(phone, 'room.name.thatsMe')
  await expect(text(hostPhone, 'room.claim.asksConnected', { name: 'Noor' })).toBeVisible()
  await press(hostPhone, 'room.claim.approve')
  await expect(text(phone, 'room.next.noSeat', { place: 1 })).toBeVisible()

  await press(phone, 'room.claim.title')
  await phone.getByRole('dialog').getByRole('button', { name: 'Tom' }).tap()
  await expect(text(hostPhone, 'room.claim.asksOtherConnected', { asker: 'Noor', name: 'Tom' })).toBeVisible()
})

test('A host moves their seat from the laptop to a phone, and the laptop stays in charge', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost({ names: ['Mei', 'Tom'] })
  const laptop = await openPhone(host, { laptop: true, isHost: true, seat: 0 })
  const phone = await openPhone(host, { isHost: true })
  await enterName(phone, 'Mei')
  await press(phone, 'room.name.thatsMe')
  await press(laptop, 'room.claim.approve')
  await expect(phone.getByRole('textbox')).toBeHidden()
  await expect(text(laptop, 'room.name.handedOver')).toBeVisible()
  await expect(laptop.getByRole('alert')).toHaveCount(0)
  await press(laptop, 'room.ok', 'room.lobby.addBot')
  await expect(seatedNames(phone)).toHaveText(['Mei', 'Tom', 'Dusty'])
})

test('A phone that reconnects by itself leaves the bot playing', async ({ openHost, openPhone }) => {
  const host = await openHost({ position: FOUR_SEATS })
  const phone = await openPhone(host, { seat: 1 })
  await expect(phone.locator('[data-scene]')).toBeVisible()
  host.host.command({ type: 'cover', person: 'p2', on: true })
  await host.restart(() => expect(text(phone, 'room.connection.offline')).toBeVisible())
  await expect(text(phone, 'room.connection.offline')).toBeHidden()
  await expect(text(phone, 'room.banner.covered')).toBeVisible()
  await phone.reload()
  await expect.poll(() => host.host.room.state.seats[1].covered).toBe(false)
})

test('A new host link strips a guest of the controls, and the old link spoils no key', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost({ names: ['Mei', 'Tom'] })
  const laptop = await openPhone(host, { laptop: true, isHost: true })
  const phone = await openPhone(host, { seat: 1, isHost: true })
  await expect(button(phone, 'two.lobby.start')).toBeVisible()
  await button(laptop, 'room.person.edit', { name: 'Tom' }).click()
  await press(laptop, 'room.invite.newLink')
  await expect(text(laptop, 'room.invite.newLinkAsk')).toBeVisible()
  await press(laptop, 'room.invite.newLink')
  await expect(text(phone, 'room.lobby.welcome', { name: 'Tom' })).toBeVisible()

  await laptop.evaluate((key) => (location.hash = `host=${key}`), host.hostKey)
  await expect(text(laptop, 'room.banner.wrongLink')).toBeVisible()
  await expect(button(laptop, 'two.lobby.start')).toBeVisible()
  await laptop.reload()
  await expect(button(laptop, 'two.lobby.start')).toBeVisible()
})
