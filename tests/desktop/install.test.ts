import { execFile, spawn } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { afterAll, expect, test } from 'vitest'
import { Client } from '../../scripts/hosting/client'
import { tokenOf } from '../../scripts/hosting/player'
import { npm } from '../../scripts/setup/programs.mjs'
import { temporaryFolder } from '../../scripts/support/temporary-folder'
import { endWithTest } from '../support/children'

const INSTALL_TIMEOUT_MS = 600_000
const QUIET = ['--listen', '127.0.0.1', '--no-advertise', '--port', '0']

const root = temporaryFolder()
afterAll(() => rmSync(root, { recursive: true, force: true }))

// Vitest sets NODE_ENV to "test", which would give a development build.
const env = { ...process.env, NODE_ENV: undefined }
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env })

/** Installs the package in an empty folder, and returns the command that npm has linked there. */
async function install(name, source) {
  const folder = join(root, name)
  mkdirSync(folder)
  await run(folder, ...npm(), 'install', '--prefix', folder, '--prefer-offline', '--no-audit', '--no-fund', source)
  const modules = join(folder, 'node_modules')
  expect(readdirSync(modules).filter((entry) => !entry.startsWith('.'))).toEqual(['sundown'])
  expect(readdirSync(join(modules, 'sundown')).filter((entry) => !entry.startsWith('README'))).toEqual([
    'LICENSE',
    'out',
    'package.json',
  ])
  const notices = readFileSync(join(modules, 'sundown/out/THIRD-PARTY-NOTICES.txt'), 'utf8')
  for (const credit of [/^ws \d/m, /^@vue\/runtime-core \d/m, /^@fontsource\/rye \d/m, /game-icons/])
    expect(notices).toMatch(credit)
  // On Windows the link is a batch file, which only a shell can start.
  if (process.platform === 'win32') return [process.execPath, join(modules, 'sundown/out/main/cli.js')]
  return [join(modules, '.bin/sundown')]
}

async function expectToHost([command, ...args], options = { cwd: root, env }) {
  const child = spawn(command, [...args, ...QUIET, '--data-dir', join(root, `data-${Math.random()}`)], options)
  endWithTest(child)
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  await expect.poll(() => output, { timeout: 50_000 }).toMatch(/Host: +\S+\n/)
  const link = new URL(/Host: +(\S+)/.exec(output)[1])

  const page = await (await fetch(link)).text()
  const script = await fetch(new URL(/src="(\/assets\/core[^"]+)"/.exec(page)[1], link))
  expect([script.status, script.headers.get('content-encoding')]).toEqual([200, 'gzip'])

  const mei = await Client.connect(link.origin, { token: tokenOf(0), hostKey: link.hash.replace('#host=', '') })
  await mei.send({ type: 'join', name: 'Mei' })
  for (const type of ['add-bot', 'add-bot', 'add-bot', 'start']) expect(await mei.send({ type })).toBeUndefined()
  await mei.until(({ view }) => view?.me?.prompt)
  expect(await mei.move(mei.view.me.prompt.actions[0])).toBeUndefined()
  mei.close()
  return { port: link.port, output }
}

async function expectOneLineRefusals(sundown, busyPort) {
  const file = join(root, 'not-a-folder')
  writeFileSync(file, '')
  const refusals = [
    [['--colour'], /--colour/],
    [['--port', busyPort], /in use/],
    [['--data-dir', join(file, 'data')], /Cannot write/],
  ]
  for (const [flags, reason] of refusals) {
    const failure = await run(root, ...sundown, ...QUIET, '--data-dir', join(root, 'spare'), ...flags).catch((e) => e)
    expect([failure.code, failure.stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(reason)]])
  }
}

test('From its tarball, sundown hosts without Electron', { timeout: INSTALL_TIMEOUT_MS }, async () => {
  const { stdout } = await run('.', ...npm(), 'pack', '--silent', '--pack-destination', root)
  const sundown = await install('from-tarball', join(root, stdout.trim()))
  await expectOneLineRefusals(sundown, (await expectToHost(sundown)).port)
})

test('From a git URL, sundown builds itself and hosts without Electron', { timeout: INSTALL_TIMEOUT_MS }, async () => {
  // A repository of the files as they are now, committed or not.
  const repository = join(root, 'repository')
  const { stdout } = await run('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  for (const file of stdout.split('\0').filter(existsSync)) cpSync(file, join(repository, file))
  const git = (...args) =>
    run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args)
  await git('init')
  await git('add', '.')
  await git('commit', '--no-gpg-sign', '--quiet', '--message', 'Everything')

  const sundown = await install('from-git', `git+${pathToFileURL(repository)}`)
  await expectOneLineRefusals(sundown, (await expectToHost(sundown)).port)
})

test('With no Electron binary, npm start says so and hosts from the terminal', async () => {
  const withoutElectron = { ...env, DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: join(root, 'nowhere') }
  const { output } = await expectToHost([process.execPath, 'scripts/run/start.mjs'], { cwd: '.', env: withoutElectron })
  expect(output).toContain('there is no Electron binary')
})
