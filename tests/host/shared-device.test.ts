import { createBot } from '@shared/bots'
import { LIMITS } from '@shared/protocol'
import { expect, test } from 'vitest'
import { WINDOW_MS } from '../../electron/host/room/windows'
import { GLANCE_MS, PASSING_MS, REACHING_MS } from '../../electron/host/sharing/curtains'
import { chooser } from '../../scripts/hosting/player'
import { arrive, DODGE, fakeClock, fourSeats, lives, namesOf, open, SHOOT, SHOOTOUT, tokenOf } from './support'

const actAs = (client, person) => client.send({ type: 'act-as', person })
const moveSeat = (client, person, to) => client.send({ type: 'move-seat', person, to })

/** Tom's seat is on Mei's phone, and Mei holds it. */
async function shared(options = {}) {
  const table = await open({ position: SHOOTOUT, ...options })
  const texts = []
  const phone = await table.connect({ seat: 0, onText: (text) => texts.push(text) })
  const host = await table.connect({ host: true })
  expect(await moveSeat(host, 'p2', 'p1')).toBeUndefined()
  await phone.catchUp()
  return { table, phone, host, texts }
}

test('A whole table plays on one device, which is never shown a hand that it has not asked for', async () => {
  const table = await open()
  const device = await table.connect({ token: tokenOf(1), host: true })
  for (const name of ['Mei', 'Tom', 'Priya', 'Omar']) await device.send({ type: 'add-person', name })
  expect(device.room.seats.map(({ away, sharesWith }) => [away, sharesWith.length])).toEqual(
    Array(4).fill([undefined, 3]),
  )
  await device.send({ type: 'start' })
  const choosers = [0, 1, 2, 3].map((seat) => chooser('easy', seat))
  let holder
  while (!device.view.winners) {
    const { waiting } = device.view
    if (!waiting.includes(holder)) {
      expect([device.room.curtain, device.view.me]).toEqual([true, undefined])
      expect(device.log).toEqual(JSON.parse(JSON.stringify(table.host.room.match.events(undefined))))
      await actAs(device, device.room.seats[(holder = waiting[0])].id)
    }
    expect([device.room.curtain, device.view.me.seat]).toEqual([undefined, holder])
    expect(await device.move(choosers[holder](device))).toBeUndefined()
  }
  await device.catchUp()
  expect([device.room.curtain, device.evening.finished.players.length]).toEqual([undefined, 4])
})

test('Two people play the game for two on one device, which changes hands only between the people', async () => {
  const table = await open()
  const device = await table.connect({ token: tokenOf(1), host: true })
  for (const name of ['Mei', 'Tom']) await device.send({ type: 'add-person', name })
  expect(await device.send({ type: 'start', forTwo: true })).toBeUndefined()
  let [holder, takeBacks] = [undefined, 0]
  for (let moves = 0; moves < 150 && !device.view.winners; moves++) {
    const asked = device.view.waiting.map((seat) => device.room.seats[seat].id)
    expect(device.room.curtain, device.view.question.kind).toBe(asked.includes(holder) ? undefined : true)
    if (!asked.includes(holder)) await actAs(device, (holder = asked[0]))
    const move = createBot('random', moves).decide(device.view)
    expect(await device.move(move)).toBeUndefined()
    if (moves % 5 > 0 || !device.game.takeBack) continue
    expect(
      await device.send({ type: 'take-back', game: device.game.id, step: device.game.takeBack.step }),
    ).toBeUndefined()
    await actAs(device, holder)
    expect(await device.move(move)).toBeUndefined()
    takeBacks++
  }
  expect(takeBacks).toBeGreaterThan(0)
})

test('A window waits a little for those who do not hold the device, and longer once one reaches for it', async () => {
  const pass = fakeClock()
  const position = { ...fourSeats({ hand: ['bang/AS'] }, {}, { hand: ['saved'] }), sets: ['base', 'valley-of-shadows'] }
  for (const reaches of [false, true]) {
    const table = await open({ position, pace: 'human' })
    const phone = await table.connect({ seat: 0, host: true })
    await moveSeat(phone, 'p3', 'here')
    await phone.move(SHOOT)
    await pass(GLANCE_MS, phone)
    expect([phone.view.question.timed, phone.room.curtain]).toEqual([true, undefined])
    if (reaches) await actAs(phone, null)
    await pass(WINDOW_MS, phone)
    expect(phone.view.question.timed).toBe(reaches || undefined)
    await pass(REACHING_MS, phone)
    expect(phone.view.question.timed).toBeUndefined()
  }
})

test('The curtain falls with the move that asks the next person, and that move can be taken back from behind it', async () => {
  const { phone, texts } = await shared()
  await phone.move(SHOOT)
  expect([phone.room.curtain, phone.view.me]).toEqual([true, undefined])
  expect(await phone.send({ type: 'take-back', game: phone.game.id, step: phone.game.takeBack.step })).toBeUndefined()
  await actAs(phone, 'p1')
  await phone.move(SHOOT)
  expect(texts.join()).not.toContain(DODGE.card)
  await actAs(phone, 'p2')
  expect(phone.game.takeBack).toBeUndefined()
  expect(await phone.move(DODGE)).toBeUndefined()
  expect(phone.room.curtain).toBe(true)
})

test('After a reload or a restart the curtain is drawn, and a move that is sent again counts for nobody', async () => {
  const { table, phone } = await shared()
  const again = { type: 'move', game: phone.game.id, prompt: phone.view.me.prompt.id, move: SHOOT } as const
  for (const isRestart of [false, true]) {
    if (isRestart) await table.restart()
    const reloaded = await table.connect({ seat: 0 })
    expect([reloaded.room.curtain, reloaded.view.me, reloaded.room.seats[1].lent]).toEqual([true, undefined, true])
    expect(await reloaded.send(again)).toBe('stale-prompt')
    await actAs(reloaded, 'p2')
    expect(reloaded.view.me.hand).toContain(DODGE.card)
  }
})

test.each(['host', 'owner'])(
  'A seat that was moved is shown on one device only, and the %s brings it back',
  async (who) => {
    const { table, phone, host } = await shared()
    await actAs(phone, 'p2')
    const own = await table.connect({ seat: 1 })
    expect([own.room.elsewhere, own.view.me, phone.isReplaced]).toEqual([true, undefined, false])
    expect(await actAs(own, 'p2')).toBe('not-seated')
    expect(await (who === 'host' ? moveSeat(host, 'p2', 'home') : own.send({ type: 'back' }))).toBeUndefined()
    await Promise.all([own.catchUp(), phone.catchUp()])
    expect([own.room.curtain, own.view.me.seat]).toEqual([undefined, 1])
    // Tom may still be holding Mei's phone.
    expect([phone.room.curtain, phone.view.me]).toEqual([true, undefined])
    expect(await actAs(phone, 'p2')).toBe('not-on-device')
  },
)

test('Someone who was added on a friend’s phone can move to their own', async () => {
  const table = await open({ names: ['Mei'] })
  const phone = await table.connect({ seat: 0, host: true })
  await phone.send({ type: 'add-person', name: 'Tom' })
  const own = await arrive(table)
  await own.send({ type: 'claim', person: 'p2' })
  await phone.catchUp()
  await phone.send({ type: 'answer-claim', claim: phone.room.host.claims[0].id, approve: true })
  await own.catchUp()
  expect([own.room.you, own.room.seats[0].sharesWith, phone.isReplaced]).toEqual(['p2', undefined, false])
})

test('The timer stands still while the device is passed, but not for ever', async () => {
  const pass = fakeClock()
  const { phone, host } = await shared({ settings: { answerSeconds: 10 } })
  await phone.move(SHOOT)
  await pass(PASSING_MS - 1000, phone, host)
  await actAs(phone, 'p2')
  expect(phone.game.timer).toEqual({ remainingMs: 10_000, totalMs: 10_000 })
  await actAs(phone, null)
  const before = lives(phone.view)[1]
  await pass(10_000, phone, host)
  expect(phone.view.waiting).toEqual([1])
  await pass(2000, phone, host)
  expect([phone.view.waiting, lives(phone.view)[1]]).toEqual([[0], before])
})

test('A lone player hides their hand, and it stays hidden through a reload', async () => {
  const table = await open({ position: SHOOTOUT })
  await actAs(await table.connect({ seat: 0 }), null)
  const laptop = await table.connect({ seat: 0 })
  expect(laptop.view.me).toBeUndefined()
  await actAs(laptop, 'p1')
  expect(await laptop.move(SHOOT)).toBeUndefined()
})

test('Hands that are open to the eliminated are not shown on a device that a living player shares', async () => {
  const position = fourSeats({ hand: ['bang/AS'] }, { life: 1 })
  const { phone, host, table } = await shared({ position, settings: { openHands: true } })
  await phone.move(SHOOT)
  await actAs(phone, 'p2')
  expect([phone.view.players[1].dead, phone.evening.revealed]).toEqual([true, undefined])
  await moveSeat(host, 'p2', 'home')
  expect((await table.connect({ seat: 1 })).evening.revealed).toHaveLength(4)
})

test('Bad requests are refused, and change nothing', async () => {
  const table = await open({ names: ['Mei', 'Tom', 'Priya'] })
  const [phone, host] = await Promise.all([{ seat: 0 }, { host: true }].map(table.connect))
  await host.send({ type: 'add-bot' })
  const before = structuredClone(table.host.room.state)
  const add = (name) => phone.send({ type: 'add-person', name })
  expect([await add(' '), await add('tom'), await add('x'.repeat(40))]).toEqual([
    'name-empty',
    'name-taken',
    'name-too-long',
  ])
  expect(await actAs(phone, 'p2')).toBe('not-on-device')
  expect(await phone.send({ type: 'leave', person: 'p2' })).toBe('not-on-device')
  expect(await moveSeat(phone, 'p2', 'here')).toBe('not-host')
  expect([await moveSeat(host, 'p9', 'p1'), await moveSeat(host, 'p1', 'p9')]).toEqual(Array(2).fill('no-such-person'))
  expect([await moveSeat(host, 'p4', 'p1'), await moveSeat(host, 'p1', 'p4')]).toEqual(['not-now', 'not-now'])
  expect(await moveSeat(host, 'p2', 'p3')).toBe('device-away')
  const old = await table.connect({ hello: false })
  await old.send({ type: 'hello', protocol: 1, token: table.tokens[2], unattended: true })
  expect(await moveSeat(host, 'p2', 'p3')).toBe('device-outdated')
  expect(table.host.room.state).toEqual(before)

  await host.send({ type: 'lock', on: true })
  expect(await add('Omar')).toBe('table-locked')
  await host.send({ type: 'lock', on: false })
  for (let count = 1; count < LIMITS.peoplePerDevice; count++) expect(await add(`Guest ${count}`)).toBeUndefined()
  expect([await add('Omar'), await moveSeat(host, 'p2', 'p1')]).toEqual(['device-full', 'device-full'])
  await phone.send({ type: 'leave', person: 'p5' })
  expect(namesOf(phone.room.seats)).not.toContain('Guest 1')
})
