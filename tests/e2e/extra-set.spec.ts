import { rmSync } from 'node:fs'
import { Client } from '../../scripts/hosting/client'
import { buildWith } from './support/build-with'
import { expect, test } from './support/fixtures'
import { openFromMenu } from './support/learn'
import { enterName, lookAtRole } from './support/room'
import { TerminalHost } from './support/terminal-host'
import { translator } from './support/text'

test('A set in a folder of its own is explained and played on the phone and the TV, in English where it has no translation', async ({
  openPhone,
  openTable,
}) => {
  test.slow()
  const built = await buildWith('tests/sets/tin-pan')
  const host = new TerminalHost(built)
  try {
    await host.start()
    const controls = await Client.connect(`http://127.0.0.1:${host.port}`, { hostKey: host.hostKey })
    expect(
      await controls.send({ type: 'settings', settings: { sets: ['tin-pan'], characters: 'random' } }),
    ).toBeUndefined()
    const phone = await openPhone(host, { language: 'it' })
    await enterName(phone, 'Mei')

    const sheet = await openFromMenu(phone, translator('it'), 'reference')
    await sheet.getByRole('searchbox').fill('skillet')
    await expect(sheet.getByRole('heading', { level: 3 })).toHaveText(['Frying Pan'])
    await expect(sheet.locator('path[d="M84 58h44v12h-44Z"]').first()).toBeAttached()

    await phone.keyboard.press('Escape')
    const tv = await openTable(host)

    for (let bots = 0; bots < 3; bots++) await controls.send({ type: 'add-bot' })
    await controls.send({ type: 'start' })
    await controls.until(() => controls.log.length > 0)
    expect(controls.log[0]).toMatchObject({ type: 'start', deck: 82 })

    await expect(tv.getByText('Mei is eyeing the river').first()).toBeVisible()
    for (const event of ['Flood', 'Drought']) await expect(tv.getByText(event).first()).toBeVisible()
    await lookAtRole(phone)
    await expect(phone.getByText('Pan for flakes?').first()).toBeVisible()
    await expect(phone.getByText('Each flake adds 1 to your reach.').first()).toBeVisible()
    await phone.getByRole('button', { name: 'Get wet' }).click()
    await controls.until(() => controls.log.some(({ type }) => type === 'counter'))
    expect(controls.log.find(({ type }) => type === 'counter')).toMatchObject({ seat: 0, id: 'flakes', value: 3 })
    for (const page of [tv, phone])
      await expect(page.getByLabel('3 flakes').or(page.getByText('3 flakes')).first()).toBeVisible()
    controls.close()
    await Promise.all([phone.close(), tv.close()])
  } finally {
    await host.remove()
    rmSync(built, { recursive: true })
  }
})
