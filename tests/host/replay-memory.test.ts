import { MAX_REPLAY_BYTES, REPLAY_HEADER } from '@shared/evening'
import { expect, onTestFinished, test, vi } from 'vitest'
import { bundleHost, HostProcess } from '../../scripts/hosting/host-process'
import { recordedGame } from '../evening/games'

test('A host with a heap of 256 MB turns down replays of millions of values, and still opens the longest game', async () => {
  const program = bundleHost()
  vi.stubEnv('NODE_OPTIONS', '--max-old-space-size=256')
  const host = await new HostProcess(program.file).start()
  vi.unstubAllEnvs()
  onTestFinished(() => host.remove().finally(program.remove))

  const record = recordedGame()
  async function upload(events) {
    const body = JSON.stringify({ ...REPLAY_HEADER, ...record, events: '@' }).replace('"@"', `[${events}]`)
    const headers = { authorization: `Bearer ${host.hostKey}` }
    const response = await fetch(`${host.url}/replays`, { method: 'POST', headers, body })
    return response.ok ? 'opened' : (await response.json()).problem
  }

  const filledWith = (value) => `${value},`.repeat((MAX_REPLAY_BYTES - 10_000) / (value.length + 1)) + value
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth)
  for (const events of [filledWith('{}'), filledWith('[]'), nested(8e6), nested(1.49e6), Array(7.4e5).fill('{}')]) {
    expect(await upload(events)).toBe('damaged')
  }

  const [start, ...rest] = record.events
  const pile = { zone: 'deck' }
  const idle = { type: 'cards', why: 'draw', from: pile, to: pile, count: 0, cards: [], by: 0 }
  const longest = [start, ...Array(50_000 - record.events.length).fill(idle), ...rest]
  expect(await upload(longest.map((event) => JSON.stringify(event)))).toBe('opened')
})
