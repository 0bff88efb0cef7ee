import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { bundle } from '../../scripts/support/bundle'
import { endWithTest } from '../support/children'
import { lacks, TEST_LAN } from '../support/needs'
import { folder } from './support'

const LONG_NAME = '星期五晚上在小美家客廳舉辦的西部槍戰桌遊大會第三屆總決賽'

/** Starts a program, and follows the last line of JSON that it has printed. */
function start(command, args) {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] })
  endWithTest(child)
  const lines = createInterface(child.stdout)
  let last
  lines.on('line', (line) => (last = JSON.parse(line)))
  async function until(holds = (line) => line) {
    while (!last || !holds(last)) await once(lines, 'line')
    return last
  }
  return { child, until, tell: (line) => child.stdin.write(`${line}\n`) }
}

describe.skipIf(lacks('test-lan'))('On a private LAN', () => {
  let program
  beforeAll(() => void (program = bundle('tests/host/lan/device.ts')))
  afterAll(() => program.remove())

  async function newLan() {
    // The shell prints its own id from inside the LAN, and keeps the LAN alive.
    const pid = await start(TEST_LAN, ['sh', '-c', 'echo $$; exec cat']).until()
    const enter = ['--target', String(pid), '--net', '--mount']
    const device = [process.execPath, program.file]
    return {
      ip: (words) => execFileSync('nsenter', [...enter, 'ip', ...words.split(' ')]),
      onHost: (...args) => start('nsenter', [...enter, ...device, ...args]),
      onGuest: (...args) => start('nsenter', [...enter, 'ip', 'netns', 'exec', 'guest', ...device, ...args]),
    }
  }

  const listing = (launcher, count) => launcher.until(({ tables }) => tables.length === count)

  test('two hosts are found, one with a long Chinese name, and each drops out when it is gone', async () => {
    const lan = await newLan()
    const first = lan.onHost('host', folder(), 'Game night')
    expect((await first.until()).host.reached).toBe(false)
    const launcher = lan.onGuest('launcher')
    await listing(launcher, 1)
    await first.until(({ host }) => host.reached)

    const second = lan.onHost('host', folder(), LONG_NAME)
    const { tables } = await listing(launcher, 2)
    expect(Object.fromEntries(tables.map(({ name, url }) => [name, url]))).toEqual({
      'Game night': 'http://10.77.0.1:7777',
      [LONG_NAME]: 'http://10.77.0.1:7778',
    })

    first.child.kill('SIGKILL')
    second.tell('{"type":"add-bot"}')
    await launcher.until(({ tables }) => tables.length === 1 && tables[0].players === 1)
    second.tell('close')
    await listing(launcher, 0)
  })

  test('the code ignores Docker, can be chosen, and follows a change of address, as the advertisement does', async () => {
    const lan = await newLan()
    for (const words of ['link add docker0 type veth peer name docker1', 'address add 172.17.0.1/16 dev docker0'])
      lan.ip(words)
    for (const name of ['docker0', 'docker1']) lan.ip(`link set ${name} up`)
    const host = lan.onHost('host', folder(), 'Game night')
    const isAt = (address) => host.until(({ joinUrl }) => joinUrl === (address && `http://${address}:7777/`))
    expect((await host.until((room) => room.host.addresses.length === 2)).joinUrl).toBe('http://10.77.0.1:7777/')
    host.tell('{"type":"set-address","address":"172.17.0.1"}')
    await isAt('172.17.0.1')

    lan.ip('link delete docker0')
    lan.ip('address flush dev lan0')
    await isAt(undefined)
    lan.ip('address add 10.77.0.9/24 dev lan0')
    await isAt('10.77.0.9')
    expect((await listing(lan.onGuest('launcher'), 1)).tables[0].url).toBe('http://10.77.0.9:7777')
  })

  test('a failure of mDNS is logged and shown, and the host goes on', async () => {
    const [lan, dataDir] = [await newLan(), folder()]
    await lan.onHost('squatter').until()
    const host = lan.onHost('host', dataDir, 'Game night')
    await host.until((room) => room.host.notices.includes('mdns-failed'))
    host.tell('{"type":"add-bot"}')
    await host.until(({ seats }) => seats.length === 1)
    expect(readFileSync(join(dataDir, 'sundown.log'), 'utf8')).toContain('EADDRINUSE')
  })
})
