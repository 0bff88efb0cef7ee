import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { Client } from '../../scripts/hosting/client'
import { ownPort } from '../../scripts/hosting/own-port'
import { bundle } from '../../scripts/support/bundle'
import { endWithTest } from '../support/children'
import { folder, open, tokenOf } from './support'

let program
beforeAll(() => void (program = bundle('electron/cli.ts')))
afterAll(() => program.remove())

function sundown(dataDir, ...flags) {
  const safe = ['--listen', '127.0.0.1', '--no-advertise', '--port', '0', '--data-dir', dataDir]
  const child = spawn(process.execPath, [program.file, ...safe, ...flags])
  endWithTest(child)
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr']) child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  const ended = once(child, 'close').then(([code]) => ({ code, ...output }))
  async function printed(text) {
    while (!output.stdout.includes(text)) await once(child.stdout, 'data')
    return output.stdout
  }
  return { child, ended, printed }
}

test('The terminal host prints a QR code and three links, and after kill -9 resumes on the same port', async () => {
  const dataDir = folder()
  const first = sundown(dataDir, '--port', String(await ownPort()))
  const text = await first.printed('Ctrl+C')
  const links = text.match(/http:\S+/g)
  const [, url, hostKey] = /(.*)\/#host=(.*)/.exec(links[2])
  expect(links).toEqual([`${url}/`, `${url}/table`, `${url}/#host=${hostKey}`])
  expect(text).toMatch(/[█▀▄]{7}/)

  const before = await Client.connect(url, { token: tokenOf(0), hostKey })
  for (const type of ['join', 'add-bot', 'add-bot', 'add-bot', 'start']) await before.send({ type, name: 'Mei' })
  first.child.kill('SIGKILL')
  await first.ended

  const second = sundown(dataDir)
  expect((await second.printed('resumed')).match(/http:\S+/g)).toEqual(links)
  const after = await Client.connect(url, { token: tokenOf(0) })
  expect([after.game.id, after.view.me.prompt]).toEqual([before.game.id, before.view.me.prompt])
  second.child.kill('SIGINT')
  expect(await second.ended).toMatchObject({ code: 0, stderr: '' })
})

test('A wrong flag, a busy port or a folder that cannot be used gets one line and a failing exit', async () => {
  const running = await open()
  const file = join(folder(), 'file')
  writeFileSync(file, '')
  const unreadable = folder()
  mkdirSync(join(unreadable, 'saves/table-1.journal'), { recursive: true })
  const cases = [
    [['--colour'], "Unknown option '--colour'"],
    [['play'], "Unexpected argument 'play'"],
    [['--port'], 'argument missing'],
    [['--port', '70000'], '--port takes a number'],
    [['--listen', 'the moon'], '--listen takes an IP address'],
    [['--port', String(running.port)], `Port ${running.port} is already in use`],
    [['--data-dir', join(file, 'inside')], 'Cannot write to the data folder'],
    [['--data-dir', unreadable], 'table-1.journal (EISDIR). It has been left as it is'],
    [['--data-dir', running.dataDir], 'already hosting'],
  ]
  for (const [flags, message] of cases) {
    const { code, stdout, stderr } = await sundown(folder(), ...flags).ended
    expect([code, stdout, stderr.split('\n')]).toEqual([1, '', [expect.stringContaining(message), '']])
  }
})

test('When the saved port is taken, the terminal host says where the table went and how phones get back', async () => {
  const table = await open({ dataDir: folder(), names: ['Mei'] })
  await table.close()
  const other = createServer().listen(table.port, '127.0.0.1')
  onTestFinished(() => void other.close())
  const host = sundown(table.dataDir)
  const [, port] = /:(\d+)\/table/.exec(await host.printed('Ctrl+C'))
  host.child.kill('SIGINT')
  expect((await host.ended).stderr).toContain(`Port ${table.port} is in use, so the table has moved to ${port}`)
})

test('--help names every flag', async () => {
  const { code, stdout } = await sundown(folder(), '--help').ended
  expect([code, stdout.match(/--[a-z-]+/g)]).toEqual([
    0,
    ['--port', '--listen', '--data-dir', '--no-advertise', '--help'],
  ])
})
