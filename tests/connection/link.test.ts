import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { ANSWER_TIMEOUT_MS, CONNECT_TIMEOUT_MS, Link, RETRY_MS, WAKE_TIMEOUT_MS } from '../../renderer/connection/link'
import { Requests } from '../../renderer/connection/requests'
import { HEARTBEAT_MS } from '../../shared/protocol'

// The browser tests use real sockets. These pin down the timing, on a clock that a busy machine cannot slow.
beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function startLink() {
  const attempts = []
  const transport = (kind) => (events) => {
    const attempt = { kind, ...events, sent: [], isClosed: false }
    attempts.push(attempt)
    expect(
      attempts.filter(({ isClosed }) => !isClosed),
      'one transport at a time',
    ).toHaveLength(1)
    return { send: (message) => attempt.sent.push(message), close: () => (attempt.isClosed = true) }
  }
  const lost = vi.fn()
  const knock = vi.fn(async () => {})
  const link = new Link([transport('socket'), transport('poll')], knock, { opened() {}, received() {}, lost })
  link.start()
  const latest = () => attempts.at(-1)
  const answer = () => latest().received({ type: 'pong' })
  return { link, attempts, knock, lost, latest, answer, accept: () => (latest().opened(), answer()) }
}

test('A host that is down is knocked on for ever, and gets no socket until it answers', async () => {
  const { attempts, knock, latest, accept } = startLink()
  accept()
  knock.mockRejectedValue(new Error('Connection refused'))
  latest().closed()
  await vi.advanceTimersByTimeAsync(200 * RETRY_MS)
  expect(knock).toHaveBeenCalledTimes(200)
  expect(attempts).toHaveLength(1)

  knock.mockReturnValueOnce(new Promise(() => {})).mockResolvedValue(undefined)
  await vi.advanceTimersByTimeAsync(RETRY_MS + CONNECT_TIMEOUT_MS)
  expect(attempts).toHaveLength(2)
})

test('A socket that hangs gives way to plain HTTP, which then goes first', async () => {
  const { attempts, latest, accept } = startLink()
  vi.advanceTimersByTime(CONNECT_TIMEOUT_MS)
  accept()
  latest().closed()
  await vi.advanceTimersByTimeAsync(RETRY_MS)
  expect(attempts.map(({ kind }) => kind)).toEqual(['socket', 'poll', 'poll'])
})

test('A socket that has once worked goes first again', async () => {
  const { attempts, latest, accept } = startLink()
  accept()
  latest().closed()
  await vi.advanceTimersByTimeAsync(RETRY_MS + CONNECT_TIMEOUT_MS)
  accept()
  latest().closed()
  await vi.advanceTimersByTimeAsync(RETRY_MS)
  expect(attempts.map(({ kind }) => kind)).toEqual(['socket', 'socket', 'poll', 'socket'])
})

test('A screen that only listens still pings, and drops a socket that stops answering', () => {
  const { attempts, lost, latest, answer, accept } = startLink()
  accept()
  vi.advanceTimersByTime(HEARTBEAT_MS - 1)
  answer()
  vi.advanceTimersByTime(1)
  expect(latest().sent).toEqual([{ type: 'ping' }])
  vi.advanceTimersByTime(ANSWER_TIMEOUT_MS + 1)
  expect(lost).toHaveBeenCalledOnce()
  expect(attempts).toHaveLength(2)
})

test('Waking keeps a socket that answers, and restarts an attempt that hangs', () => {
  const { link, attempts, answer, accept } = startLink()
  link.probe()
  expect(attempts).toHaveLength(2)
  accept()
  link.probe()
  answer()
  vi.advanceTimersByTime(WAKE_TIMEOUT_MS + 1)
  expect(attempts).toHaveLength(2)
})

test('A stopped link stays stopped', () => {
  const { link, attempts, accept } = startLink()
  accept()
  link.stop()
  link.probe()
  vi.advanceTimersByTime(60_000)
  expect(attempts).toMatchObject([{ isClosed: true }])
})

test('After a reconnect a move is sent again, but a command that could count twice is not', async () => {
  const sent = []
  const requests = new Requests((message) => sent.push(message))
  requests.resume()
  const move = requests.send({ type: 'move', game: 'g', prompt: 1, move: { verb: 'end' } })
  const command = requests.send({ type: 'add-bot' })
  requests.suspend()
  requests.resume()
  requests.answer(sent[0].ref, 'stale-prompt')
  expect(sent.map(({ type }) => type)).toEqual(['move', 'add-bot', 'move'])
  expect([await move, await command]).toEqual([undefined, 'offline'])
})

test('The second copy of a double tap is no failure once the first has been accepted', async () => {
  const requests = new Requests(() => undefined)
  requests.resume()
  const answers = [1, 1, 2, 2].map((step) => requests.send({ type: 'take-back', game: 'g', step }))
  requests.answer(0)
  for (const ref of [1, 2, 3]) requests.answer(ref, 'stale-prompt')
  expect(await Promise.all(answers)).toEqual([undefined, undefined, 'stale-prompt', 'stale-prompt'])
})
