import { lacks, TEST_LAN } from '../support/needs'
import { autoplay } from './support/autoplay'
import { expect, portOf, t, test } from './support/desktop'
import { enterName, press, seatedNames } from './support/room'
import { runScript } from './lan/run-script'

test.skip(lacks('electron', 'display'))
test.slow()

test('The app hosts and opens its table, and four phones tap their way through a game', async ({
  openApp,
  openPhone,
}) => {
  const names = ['Mei', 'Tom', 'Priya', '小明']
  const app = await openApp()
  const lobby = await app.enter(t('desktop.host.start'))
  const table = await app.windowFrom(() => press(lobby, 'room.lobby.openTable'))
  await table.emulateMedia({ reducedMotion: 'reduce' })

  const phones = []
  for (const name of names) {
    const phone = await openPhone({ port: portOf(lobby), tokens: [], hostKey: '' })
    await enterName(phone, name)
    await expect(table.getByText(name).first()).toBeVisible()
    phones.push(phone)
  }
  await expect(seatedNames(lobby)).toHaveText(names)
  await press(lobby, 'room.lobby.start')

  // The table shows its verdict for a while only, so it is watched from the start.
  const verdict = table.getByRole('list', { name: t('table.winners') }).waitFor({ timeout: 0 })
  const [taps] = await Promise.all([Promise.all(phones.map(autoplay)), verdict])
  expect(Math.min(...taps)).toBeGreaterThan(0)
})

test('A second app finds the host by mDNS, joins and plays to the end', async () => {
  test.skip(lacks('test-lan'))
  expect(await runScript([TEST_LAN], 'host')).toBe(0)
})
