// The set-up scripts, run in a made-up checkout whose npm, bundler and Electron are stand-ins.
import { spawnSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { folder } from '../host/support'

const BINDING = 'node_modules/@rolldown/binding-for-this-machine'
const lock = (packages) => JSON.stringify({ packages })

function run(script, { node = process.versions.node, files = {} } = {}) {
  const cwd = folder()
  const checkout = {
    'pretend.cjs': `Object.defineProperty(process.versions, 'node', { value: '${node}' })`,
    'npm.cjs': "console.log('npm ' + process.argv[2])",
    'package-lock.json': lock({ [BINDING]: { version: '1', optional: true } }),
    'node_modules/.package-lock.json': lock({ [BINDING]: { version: '1' } }),
    'out/main/cli.js': "console.log('hosting')",
    'out/THIRD-PARTY-NOTICES.txt': '',
    ...files,
  }
  for (const [name, text] of Object.entries(checkout)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true })
    writeFileSync(join(cwd, name), text)
  }
  const env = { ...process.env, npm_execpath: 'npm.cjs', DISPLAY: ':0', ELECTRON_OVERRIDE_DIST_PATH: undefined }
  const args = ['--require', './pretend.cjs', resolve(`scripts/run/${script}.mjs`)]
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' })
  return { status, stdout, said: stderr.split('\n').filter(Boolean) }
}

test.each([
  ['18.20.4', 'start'],
  ['20.18.3', 'test'],
  ['21.7.3', 'host'],
  ['22.0.0', 'prepare'],
  ['22.11.0', 'install'],
])('On Node %s, the %s script stops with one line before it does anything', (node, script) => {
  const said = [expect.stringContaining(`Node.js ${node} cannot build Sundown`)]
  expect(run(script, { node })).toEqual({ status: 1, stdout: '', said })
})

test.each(['20.19.0', '22.12.0', '24.0.0'])('Node %s hosts', (node) => {
  expect(run('host', { node })).toEqual({ status: 0, stdout: 'hosting\n', said: [] })
})

test("Packages that an unfit Node installed, without the bundler's binary, are installed again", () => {
  expect(run('host', { files: { 'node_modules/.package-lock.json': lock({}) } }).said).toContain('npm ci')
})

test("When Electron's download fails, npm start says why, and hosts from the terminal", () => {
  const { stdout, said } = run('start', {
    files: {
      'node_modules/electron/package.json': '{ "bin": { "install-electron": "install.js" } }',
      'node_modules/electron/install.js': "console.error(new Error('a bad certificate').stack); process.exit(1)",
    },
  })
  expect([stdout, said]).toEqual([
    'hosting\n',
    [
      'sundown: downloading Electron…',
      'sundown: the download failed: Error: a bad certificate',
      expect.stringContaining('hosted from this terminal'),
    ],
  ])
})
