// No packet leaves this process: the mDNS socket and the list of adapters are stand-ins.
import dgram from 'node:dgram'
import { EventEmitter } from 'node:events'
import { Socket } from 'node:net'
import { setImmediate as settled } from 'node:timers/promises'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { NearbyTables } from '../../electron/desktop/nearby'
import { probeTable } from '../../electron/host'
import { pretendSystem, systemError } from '../support/system'
import { fakeClock } from './support'

vi.mock('node:os', async (original) => ({
  ...(await original()),
  networkInterfaces: () => ({ en0: [{ address: '192.168.1.5', family: 'IPv4', mac: 'a4:83:e7:01:02:03' }] }),
}))
afterEach(() => void vi.restoreAllMocks())

function lookForTables(sendError?: Error) {
  fakeClock()
  const queriedAt = []
  const socket = Object.assign(new EventEmitter(), {
    bind: (_port, _address, bound) => bound(),
    send(...args) {
      queriedAt.push(performance.now() / 1000)
      args.at(-1)(sendError)
    },
    close() {},
  })
  vi.spyOn(dgram, 'createSocket').mockReturnValue(socket)
  const nothing = () => {}
  const nearby = new NearbyTables(nothing, nothing)
  nearby.start()
  onTestFinished(() => nearby.stop())
  return { nearby, queriedAt }
}

test('The wait between mDNS queries doubles from a second up to an hour', async () => {
  const { queriedAt } = lookForTables()
  await settled()
  for (let second = 0; second < 11_300; second++) {
    vi.advanceTimersByTime(1000)
    await new Promise((resolve) => process.nextTick(resolve))
  }
  const waits = queriedAt.slice(1).map((at, index) => at - queriedAt[index])
  expect(waits).toEqual([1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 3600, 3600])
})

test.each([
  ['darwin', true, 'local-network'],
  ['linux', false, 'unreachable'],
])('On %s, "no route to host" names the Local Network setting: %s', async (system, denied, problem) => {
  pretendSystem(system)
  const { nearby } = lookForTables(systemError('EHOSTUNREACH'))
  await settled()
  expect([nearby.denied, nearby.searching]).toEqual([denied, true])

  vi.spyOn(Socket.prototype, 'connect').mockImplementation(function () {
    this.connecting = true
    setImmediate(() => this.destroy(systemError('EHOSTUNREACH')))
    return this
  })
  expect(await probeTable('127.0.0.1:7777')).toBe(problem)
})
