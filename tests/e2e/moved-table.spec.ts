import { expect, test } from './support/fixtures'
import { expectAsked, FOUR_SEATS, press, text } from './support/room'
import { restartWithPortTaken } from './support/taken-port'
import { translator } from './support/text'

test('When the port is taken, one player asks for their seat at the new code and another just waits', async ({
  openHost,
  openPhone,
}) => {
  const host = await openHost({ position: FOUR_SEATS })
  const tom = await openPhone(host, { seat: 1 })
  await expect(tom.locator('[data-card]').first()).toBeVisible()
  const freePort = await restartWithPortTaken(host)
  await expect(text(tom, 'room.connection.offline')).toBeVisible()

  const moved = { ...host, port: host.host.port }
  const laptop = await openPhone(moved, { isHost: true })
  const warning = laptop.getByText(translator()('network.moved.host', { port: String(host.port) }))
  await expect(warning).toBeVisible()

  const mei = await openPhone(moved)
  await press(mei, 'network.moved.takeBack')
  await mei.getByRole('button', { name: 'Mei' }).click()
  await press(laptop, 'room.claim.approve')
  await expectAsked(mei, 'play')

  await freePort()
  await expect(text(tom, 'room.connection.offline')).toBeHidden()
  await expect(tom.locator('[data-card]').first()).toBeVisible()
  await expect(warning).toBeHidden()
})
