import { rmSync } from 'node:fs'
import { Client } from '../../scripts/hosting/client'
import { buildWith } from './support/build-with'
import { expect, test } from './support/fixtures'
import { openFromMenu } from './support/learn'
import { enterName } from './support/room'
import { TerminalHost } from './support/terminal-host'
import { translator } from './support/text'

test('A set in a folder of its own is dealt, drawn and explained, in English where it has no translation', async ({
  openPhone,
}) => {
  test.slow()
  const built = await buildWith('tests/sets/tin-pan')
  const host = new TerminalHost(built)
  try {
    await host.start()
    const controls = await Client.connect(`http://127.0.0.1:${host.port}`, { hostKey: host.hostKey })
    expect(await controls.send({ type: 'settings', settings: { sets: ['tin-pan'] } })).toBeUndefined()
    const phone = await openPhone(host, { language: 'it' })
    await enterName(phone, 'Mei')

    const sheet = await openFromMenu(phone, translator('it'), 'reference')
    await sheet.getByRole('searchbox').fill('skillet')
    await expect(sheet.getByRole('heading', { level: 3 })).toHaveText(['Frying Pan'])
    await expect(sheet.locator('path[d="M84 58h44v12h-44Z"]').first()).toBeAttached()

    for (let bots = 0; bots < 3; bots++) await controls.send({ type: 'add-bot' })
    await controls.send({ type: 'start' })
    await controls.until(() => controls.log.length > 0)
    expect(controls.log[0]).toMatchObject({ type: 'start', deck: 82 })
    controls.close()
    await phone.close()
  } finally {
    await host.remove()
    rmSync(built, { recursive: true })
  }
})
