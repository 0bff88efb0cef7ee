import { LIMITS, PROTOCOL_VERSION } from '@shared/protocol'
import { once } from 'node:events'
import { describe, expect, test } from 'vitest'
import { WebSocket } from 'ws'
import { Gate } from '../../electron/host/server/gate'
import { openPoll, openSocket } from '../../scripts/hosting/wires'
import { NAMES } from '../support/host'
import { arrive, fakeClock, open, SHOOT, SHOOTOUT } from './support'

const isClosed = (client) => client.isClosed
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`

describe.each([
  ['a WebSocket', openSocket],
  ['plain HTTP', openPoll],
])('Over %s', (_, wire) => {
  test('a bad message gets a coded refusal, and the connection lives on', async () => {
    const heard = []
    const table = await open({ position: SHOOTOUT })
    const mei = await table.connect({ seat: 0, wire, onText: (text) => heard.push(JSON.parse(text)) })
    const cases = {
      '': 'bad-message',
      '{"type":': 'bad-message',
      null: 'bad-message',
      '{"type":"constructor"}': 'bad-message',
      '{"type":"move","game":"x","prompt":-1,"move":{"verb":"end"}}': 'bad-message',
      [`{"type":"ping","x":${nested(LIMITS.messageDepth)}}`]: 'too-large',
      [nested(2000)]: 'too-large',
      [JSON.stringify({ type: 'join', name: '龍'.repeat(LIMITS.messageBytes / 2) })]: 'too-large',
    }
    for (const text of Object.keys(cases)) mei.wire.send(text)
    expect(await mei.send({ type: 'ping', fromALaterVersion: [1] })).toBeUndefined()
    expect(heard.flatMap(({ code }) => code ?? [])).toEqual(Object.values(cases))
    expect(await mei.move(SHOOT)).toBeUndefined()
  })

  test('hello comes first, and another protocol is told which side to update', async () => {
    const client = await (await open()).connect({ wire, hello: false })
    expect(await client.send({ type: 'join', name: 'Mei' })).toBe('hello-first')
    expect(await client.send({ type: 'hello', protocol: 0 })).toBe('update-guest')
    expect(await client.send({ type: 'hello', protocol: PROTOCOL_VERSION + 1, token: {} })).toBe('update-host')
    expect(client.room).toBeUndefined()
    expect(await client.send({ type: 'hello', protocol: PROTOCOL_VERSION })).toBeUndefined()
    expect(await client.send({ type: 'hello', protocol: PROTOCOL_VERSION })).toBe('not-now')
  })

  test('a connection that has gone silent is dropped, and its player is shown as away', async () => {
    const wait = fakeClock()
    const table = await open({ names: ['Mei'] })
    const tv = await table.connect()
    const mei = await table.connect({ seat: 0, wire })
    mei.wire.stall()
    await wait(LIMITS.silenceMs, tv)
    expect(tv.room.seats[0].away).toBeUndefined()
    // A poll that was on its way at the stall is a last sign of life, whenever it arrives.
    for (let waits = 0; waits < 100 && !tv.room.seats[0].away; waits++) await wait(LIMITS.silenceMs, tv)
    expect(tv.room.seats[0].away).toBe(true)
  })

  test('a log that is longer than the limit on queued bytes is still delivered', async () => {
    const table = await open({ position: SHOOTOUT })
    const { records } = table.host.room.match.saved()
    for (let turn = 0; turn < 100_000; turn++) records.push(records[0])
    expect((await table.connect({ wire })).log).toHaveLength(records.length)
  })

  test('a reader that has stalled is dropped before much is queued for it', async () => {
    const table = await open({ names: NAMES })
    for (let guest = 0; guest < 90; guest++) table.host.seat(`${'👨‍👩‍👧‍👦'.repeat(14)}${guest}`)
    const mei = await table.connect({ seat: 0, wire })
    const { screens } = table.host.room
    mei.wire.stall()
    let sent = 0
    for (; screens.size > 0 && sent < 2000; sent++) {
      table.host.command({ type: 'lock', on: sent % 2 === 0 })
      await new Promise(setImmediate)
    }
    expect(screens.size).toBe(0)
    expect(sent).toBeGreaterThan(20)
  })
})

test('Too many messages are refused, and a flood is cut off', async () => {
  const wait = fakeClock()
  const client = await (await open({ messagesPerSecond: undefined })).connect({ hello: false })
  const burst = (count) => Promise.all(Array.from({ length: count }, () => client.send({ type: 'ping' })))
  const allowed = 2 * LIMITS.messagesPerSecond
  expect(await burst(allowed + 2)).toEqual([...Array(allowed).fill(undefined), 'too-fast', 'too-fast'])
  await wait(1000)
  expect(await burst(1)).toEqual([undefined])
  await burst(1000)
  expect(client.isClosed).toBe(true)
})

test('A connection that never says hello is dropped, however much it pings', async () => {
  const wait = fakeClock()
  const client = await (await open()).connect({ hello: false })
  await wait(2 * LIMITS.silenceMs, client)
  await client.until(isClosed)
})

test('A huge message or a broken frame closes that socket and no other', async () => {
  const table = await open({ position: SHOOTOUT })
  const mei = await table.connect({ seat: 0 })
  for (const [data, code] of [
    [Buffer.alloc(100_000), 1009],
    [Buffer.from([0xff, 0xfe]), 1007],
  ] as const) {
    const socket = new WebSocket(`ws://127.0.0.1:${table.port}/ws`)
    await once(socket, 'open')
    expect(socket.extensions).toBe('')
    socket.send(data, { binary: false })
    expect((await once(socket, 'close'))[0]).toBe(code)
  }
  expect(await mei.move(SHOOT)).toBeUndefined()
})

test('Connections beyond the limit are refused until one leaves', async () => {
  const table = await open({ names: ['Mei'] })
  const [tv, mei] = [await table.connect(), await table.connect({ seat: 0 })]
  await Promise.all(Array.from({ length: LIMITS.connections - 2 }, () => table.connect()))
  const heard = []
  await (await table.connect({ hello: false, onText: (text) => heard.push(JSON.parse(text)) })).until(isClosed)
  const poll = await fetch(`${table.url}/poll`, { method: 'POST' })
  const refusal = { type: 'refused', code: 'too-many-connections' }
  expect([heard, poll.status, await poll.json()]).toEqual([[refusal], 503, refusal])
  mei.close()
  await tv.until(({ room }) => room.seats[0].away)
  expect((await table.connect()).room.name).toBe('Game night')
})

test('One device cannot take every connection', async () => {
  const gate = new Gate((await open()).host.inbox)
  const admit = (address) => gate.admit(address, { queued: 0, send() {}, close() {}, terminate() {} })
  const admitted = Array.from({ length: LIMITS.connections }, () => admit('192.0.2.1')).filter(Boolean)
  expect([admitted.length, Boolean(admit('192.0.2.2'))]).toEqual([LIMITS.connectionsPerAddress, true])
  gate.close()
})

test('Only so many people can watch by name', async () => {
  const table = await open({ position: SHOOTOUT })
  for (let guest = 0; guest < LIMITS.watchers; guest++) await arrive(table, `Guest ${guest}`)
  expect(await (await arrive(table)).send({ type: 'join', name: 'One more' })).toBe('table-full')
})
