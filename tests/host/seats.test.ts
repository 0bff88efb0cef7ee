import { describe, expect, test } from 'vitest'
import { openPoll, openSocket } from '../../scripts/hosting/wires'
import { arrive, DODGE, lives, namesOf, open, SHOOT, SHOOTOUT } from './support'

describe.each([
  ['a WebSocket', openSocket],
  ['plain HTTP', openPoll],
])('Over %s', (_, wire) => {
  test('a phone that comes back has its seat, its prompt and its log', async () => {
    const table = await open({ position: SHOOTOUT })
    const tv = await table.connect({ wire })
    const before = await table.connect({ seat: 1, wire })
    table.play('0 play bang at 1')
    await before.until(({ view }) => view.me.prompt)
    before.close()
    await tv.until(({ room, view }) => view.question.kind === 'shot' && room.seats[1].away)
    const after = await table.connect({ seat: 1, wire })
    expect([after.view, after.log]).toEqual([before.view, before.log])
    expect(after.room.seats[1].away).toBeUndefined()
    expect(await after.move(DODGE)).toBeUndefined()
  })

  test('a double tap, or a move sent again after a reconnect, counts once', async () => {
    const table = await open({ position: SHOOTOUT })
    const mei = await table.connect({ seat: 0, wire })
    const shot = { type: 'move', game: mei.game.id, prompt: mei.view.me.prompt.id, move: SHOOT } as const
    expect(await Promise.all([mei.send(shot), mei.send(shot)])).toEqual([undefined, 'stale-prompt'])
    table.play('1 pass')
    const again = await table.connect({ seat: 0, wire })
    expect(await again.send({ ...shot, move: { verb: 'end' } })).toBe('stale-prompt')
    expect([again.view.turn, lives(again.view)]).toEqual([0, [5, 3, 4, 4]])
  })

  test('a second tab takes the seat, and the first is told and dropped', async () => {
    const table = await open({ position: SHOOTOUT })
    const first = await table.connect({ seat: 0, wire })
    const second = await table.connect({ seat: 0, wire })
    await first.until(({ isClosed }) => isClosed)
    expect(first.isReplaced).toBe(true)
    expect(await second.move(SHOOT)).toBeUndefined()
    expect(second.room.seats[0].away).toBeUndefined()
  })

  test('a hello that straggles in from an abandoned connection does not take the seat back', async () => {
    const table = await open({ position: SHOOTOUT })
    const abandoned = await table.connect({ wire, hello: false })
    const current = await table.connect({ seat: 0, wire })
    await abandoned.send({ type: 'hello', protocol: 1, token: table.tokens[0] })
    expect([abandoned.isReplaced, await current.move(SHOOT)]).toEqual([true, undefined])
  })
})

test('A new phone gets its seat back only when the host approves, and the old token is then worthless', async () => {
  const table = await open({ position: SHOOTOUT })
  const host = await table.connect({ host: true })
  const old = await table.connect({ seat: 0 })
  const phone = await arrive(table)
  expect(await phone.send({ type: 'join', name: 'Mei' })).toBe('name-taken')

  const ask = async (approve) => {
    await phone.send({ type: 'claim', person: 'p1' })
    await host.catchUp()
    const [{ id: claim }] = host.room.host.claims
    expect([phone.room.claim.state, phone.view.me]).toEqual(['waiting', undefined])
    expect(await phone.send({ type: 'answer-claim', claim, approve: true })).toBe('not-host')
    await host.send({ type: 'answer-claim', claim, approve })
    await phone.catchUp()
  }
  await ask(false)
  expect([phone.room.claim.state, phone.view.me, host.room.host.claims]).toEqual(['declined', undefined, []])
  await ask(true)
  await old.until(({ isReplaced }) => isReplaced)
  expect([phone.room.you, phone.view, phone.log]).toEqual(['p1', old.view, old.log])
  expect(await (await table.connect({ seat: 0 })).move(SHOOT)).toBe('not-seated')
  expect(await phone.move(SHOOT)).toBeUndefined()
})

test('A latecomer takes the seat of a bot under their own name, and a player cannot ask for a second seat', async () => {
  const table = await open({ position: SHOOTOUT, bots: [1] })
  const mei = await table.connect({ seat: 0, host: true })
  expect(await mei.send({ type: 'claim', person: 'p2' })).toBe('not-now')
  expect(await (await arrive(table)).send({ type: 'claim', person: 'p2' })).toBe('name-empty')
  const [late, later] = [await arrive(table, 'Late'), await arrive(table, 'Later')]
  for (const guest of [late, later]) await guest.send({ type: 'claim', person: 'p2' })
  await mei.catchUp()
  expect(namesOf(mei.room.host.claims)).toEqual(['Late', 'Later'])
  const { face } = mei.room.watchers.find(({ name }) => name === 'Late')
  await mei.send({ type: 'answer-claim', claim: mei.room.host.claims[0].id, approve: true })
  expect(mei.room.seats[1]).toEqual({ id: late.room.you, name: 'Late', face })
  expect(mei.room.host.claims).toEqual([])
  await mei.move(SHOOT)
  await late.catchUp()
  expect(await late.move(DODGE)).toBeUndefined()
})

test('A bot plays for someone who has stepped out, until they return', async () => {
  const table = await open({ position: SHOOTOUT, steps: ['0 play bang at 1'] })
  const host = await table.connect({ host: true })
  await host.send({ type: 'cover', person: 'p2', on: true })
  await host.until(({ view }) => view.question.kind === 'play')
  expect(host.room.seats[1].covered).toBe(true)
  const tom = await table.connect({ seat: 1 })
  expect(tom.room.seats[1].covered).toBeUndefined()

  await host.send({ type: 'cover', person: 'p2', on: true })
  await tom.send({ type: 'back' })
  expect(tom.room.seats[1].covered).toBeUndefined()
})

test('A player who is removed from a game sees no more of its secrets', async () => {
  const table = await open({ position: SHOOTOUT })
  const [tom, tv] = [await table.connect({ seat: 1 }), await table.connect()]
  table.host.command({ type: 'remove', person: 'p2' })
  await tom.catchUp()
  expect([tom.room.you, tom.view, tom.log]).toEqual([undefined, tv.view, tv.log])
})

test('Nobody moves for another seat, or while the game is paused', async () => {
  const table = await open({ position: SHOOTOUT })
  const [mei, tom, host] = await Promise.all([{ seat: 0 }, { seat: 1 }, { host: true }].map(table.connect))
  expect([await tom.move(SHOOT), await host.move(SHOOT)]).toEqual(['stale-prompt', 'not-seated'])
  expect(await mei.move({ ...SHOOT, target: 2 })).toBe('illegal-move')
  await host.send({ type: 'pause', on: true })
  expect(await mei.move(SHOOT)).toBe('paused')
  await host.send({ type: 'pause', on: false })
  expect(await mei.move(SHOOT)).toBeUndefined()
})

test('The controls need the key or a grant, and a grant can be taken back', async () => {
  const table = await open({ names: ['Mei'] })
  const mei = await table.connect({ seat: 0, hostKey: 'not-the-key-of-this-table' })
  const host = await table.connect({ host: true })
  expect(host.room.host.hostUrl).toBe(`${table.url}/#host=${table.hostKey}`)
  expect(await mei.send({ type: 'grant-host', person: 'p1', on: true })).toBe('not-host')

  await host.send({ type: 'grant-host', person: 'p1', on: true })
  expect(await mei.send({ type: 'add-bot' })).toBeUndefined()
  expect(JSON.stringify(mei.room)).not.toContain(table.hostKey)
  await host.send({ type: 'grant-host', person: 'p1', on: false })
  expect(await mei.send({ type: 'add-bot' })).toBe('not-host')
  expect(mei.room.host).toBeUndefined()
})
