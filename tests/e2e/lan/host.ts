// The laptop at 10.77.0.1. Three quick players fill its table, so that the guest is the only one to wait for.
import { Client } from '../../../scripts/hosting/client'
import { playOut, tokenOf } from '../../../scripts/hosting/player'
import { expect, t, withApp } from '../support/desktop'
import { press, seatedNames } from '../support/room'
import { runScript } from './run-script'

async function quickPlayer(url: string, index: number): Promise<void> {
  const client = await Client.connect(url, { token: tokenOf(index) })
  await client.send({ type: 'join', name: `Quick ${index}` })
  await playOut(client, index)
  client.close()
}

void withApp([], async (app) => {
  await app.launcher.getByLabel(t('desktop.yourName')).fill('Mei')
  const lobby = await app.enter(t('desktop.host.start'))
  await expect(lobby.getByText('10.77.0.1:7777').first()).toBeVisible({ timeout: 60_000 })

  const start = async () => {
    await expect(seatedNames(lobby)).toHaveCount(4, { timeout: 120_000 })
    await press(lobby, 'room.lobby.start')
  }
  const guest = async () => expect(await runScript(['ip', 'netns', 'exec', 'guest'], 'guest')).toBe(0)
  await Promise.all([guest(), start(), ...[1, 2, 3].map((index) => quickPlayer('http://127.0.0.1:7777', index))])
})
