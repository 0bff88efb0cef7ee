import { listPackage } from '@electron/asar'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium } from '@playwright/test'
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { promisify } from 'node:util'
import { parse } from 'yaml'
import { findElectron } from '../../scripts/setup/machine.mjs'
import { temporaryFolder } from '../../scripts/support/temporary-folder'
import { lacks } from '../support/needs'
import { appArguments, expect, LOOPBACK, portOf, removeFolder, speakEnglish, test } from './support/desktop'
import { enterName, pickCharacter, press } from './support/room'

test.skip(lacks('linux', 'electron', 'display'))
test.slow()

const FUSE_OFF = '0'.charCodeAt(0)
const FUSE_ON = '1'.charCodeAt(0)

/** `npm run dist` with the real configuration, around the Electron that is already here. */
async function packageApp(folder: string): Promise<string> {
  const electronDist = dirname(findElectron())
  const electronVersion = readFileSync(join(electronDist, 'version'), 'utf8').trim()
  const config = { ...parse(readFileSync('electron-builder.yml', 'utf8')), electronDist, electronVersion }
  config.directories.output = folder
  // Older Electrons have no such fuse.
  if (parseInt(electronVersion) < 29) delete config.electronFuses.grantFileProtocolExtraPrivileges
  const file = join(folder, 'config.json')
  writeFileSync(file, JSON.stringify(config))
  await promisify(execFile)(process.execPath, ['scripts/run/dist.mjs', '--linux', 'dir', '--config', file])
  return join(folder, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`)
}

let folder: string
test.beforeEach(() => void (folder = temporaryFolder()))
test.afterEach(() => removeFolder(folder))

test('The packaged Linux app holds only built files, and hosts a game away from the checkout', async ({
  openPhone,
}) => {
  const home = await packageApp(folder)
  const program = join(home, 'sundown')

  const files = listPackage(join(home, 'resources/app.asar'), { isPack: false })
  expect(files.filter((file) => !/^\/out($|\/)/.test(file))).toEqual(['/package.json'])
  for (const file of ['LICENSE', 'THIRD-PARTY-NOTICES.txt'])
    expect(existsSync(join(home, 'resources', file))).toBe(true)
  expect(await getCurrentFuseWire(program)).toMatchObject({
    [FuseV1Options.RunAsNode]: FUSE_OFF,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: FUSE_OFF,
    [FuseV1Options.EnableNodeCliInspectArguments]: FUSE_OFF,
    [FuseV1Options.OnlyLoadAppFromAsar]: FUSE_ON,
  })

  // With its fuses set the app has no Node inspector, so it is driven as a browser.
  const dataDir = join(folder, 'data')
  mkdirSync(dataDir)
  speakEnglish(dataDir)
  const flags = appArguments(dataDir, [...LOOPBACK, '--port', '0', '--remote-debugging-port=0'])
  const app = spawn(program, flags, { cwd: folder, stdio: ['ignore', 'ignore', 'pipe'] })
  const exited = once(app, 'exit')
  try {
    const endpoint = await new Promise<string>((resolve) =>
      createInterface(app.stderr).on('line', (line) => /ws:\S+/.exec(line)?.forEach(resolve)),
    )
    const [windows] = (await chromium.connectOverCDP(endpoint, { noDefaults: true })).contexts()
    const launcher = windows.pages()[0] ?? (await windows.waitForEvent('page'))
    const [lobby] = await Promise.all([windows.waitForEvent('page'), press(launcher, 'desktop.host.start')])
    await press(lobby, 'room.lobby.addBot', 'room.lobby.addBot', 'room.lobby.addBot')

    const phone = await openPhone({ port: portOf(lobby), tokens: [], hostKey: '' })
    await enterName(phone, 'Tom')
    await expect(lobby.getByText('Tom').first()).toBeVisible()
    await press(lobby, 'room.lobby.start')
    await pickCharacter(phone)
    // The fuses keep `FIXED_LUCK` out too, so the phone may be asked anything next.
    await expect(lobby.locator('[data-scene] [data-seat]')).toHaveCount(4)
  } finally {
    app.kill('SIGKILL')
    await exited
  }
})
