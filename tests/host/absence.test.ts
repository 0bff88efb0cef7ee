import { LIMITS } from '@shared/protocol'
import { expect, test } from 'vitest'
import { LAST_SHOT, SHOWDOWN } from '../evening/games'
import { NAMES } from '../support/host'
import { arrive, fakeClock, namesOf, open, SHOOT, SHOOTOUT, tokenOf } from './support'

const UNDER_FIRE = { position: SHOOTOUT, steps: ['0 play bang at 1'] }

const people = ({ room }) => [...room.seats, ...room.watchers]
const nextNames = (client) => client.room.nextGame.players.map((id) => people(client).find((one) => one.id === id).name)
const finish = (table) => LAST_SHOT.forEach((step) => table.play(step))
const guess = (client, seat, role) => client.send({ type: 'guess', game: client.game.id, seat, role })
const seatAll = (table, count) => Promise.all(NAMES.slice(0, count).map((_, seat) => table.connect({ seat })))

/** Closes a page, and waits until the host has seen it go. */
async function goAway(client, witness) {
  const { you } = client.room
  await witness.catchUp()
  client.close()
  await witness.until(() => people(witness).find(({ id }) => id === you).away)
}

async function answerClaim(host, approve = true) {
  await host.catchUp()
  return host.send({ type: 'answer-claim', claim: host.room.host.claims[0].id, approve })
}

test('Latecomers who have gone are not dealt in, and one who comes back sits down', async () => {
  const table = await open({ position: SHOWDOWN })
  const host = await table.connect({ host: true })
  const gone = await table.connect({ token: tokenOf(1) })
  await gone.send({ type: 'join', name: 'Gone' })
  for (const client of [gone, await arrive(table, 'Gone too')]) await goAway(client, host)
  await arrive(table, 'Stays')
  finish(table)
  await host.catchUp()
  const promised = nextNames(host)
  await host.send({ type: 'start' })
  expect([promised, namesOf(host.room.watchers)]).toEqual([namesOf(host.room.seats), ['Gone', 'Gone too']])
  expect(promised).toEqual([...NAMES.slice(0, 5), 'Stays'])

  await host.send({ type: 'end-game' })
  expect(namesOf((await table.connect({ token: tokenOf(1) })).room.watchers)).toEqual(['Gone too'])
})

test('At a full table a latecomer is promised nothing, until a seat’s owner has gone', async () => {
  const table = await open({ names: NAMES })
  const players = await seatAll(table, 8)
  const [host, ninth] = [await table.connect({ host: true }), await arrive(table, 'Ninth')]
  expect([nextNames(ninth), ninth.room.nextGame.hasRoom]).toEqual([NAMES, false])

  for (const seat of [5, 2]) await goAway(players[seat], host)
  expect([namesOf(host.room.seats), host.room.nextGame.hasRoom]).toEqual([NAMES, true])
  expect(nextNames(host)).toEqual(NAMES.with(5, 'Ninth'))
  await host.send({ type: 'start', without: ['p3'] })
  expect(namesOf(host.room.seats)).toEqual(NAMES.with(5, 'Ninth').toSpliced(2, 1))
  expect(namesOf(host.room.watchers)).toEqual([NAMES[2], NAMES[5]])
})

test('The host can deal without someone, and have bots make up the table', async () => {
  const table = await open({ names: NAMES.slice(0, 3) })
  const mei = await table.connect({ seat: 0, host: true })
  expect(await mei.send({ type: 'start', without: ['p2'] })).toBe('too-few-players')
  await mei.send({ type: 'start', without: ['p2'], addBots: true })
  expect(mei.room.seats.map(({ name, bot }) => bot ?? name)).toEqual(['Mei', 'Priya', 'normal'])
  expect([mei.view.players.length, namesOf(mei.room.watchers)]).toEqual([3, ['Tom']])
})

test('In a full room, a watcher who has gone gives way to one who comes', async () => {
  const table = await open({ position: SHOOTOUT })
  await arrive(table, 'First')
  for (let watcher = 1; watcher < LIMITS.watchers; watcher++) table.host.seat(`Gone ${watcher}`)
  const names = namesOf((await arrive(table, 'Last')).room.watchers)
  expect([names.length, names[0], names[1], names.at(-1)]).toEqual([LIMITS.watchers, 'First', 'Gone 2', 'Last'])
})

test('A latecomer’s new phone gets their name and their place in line, and the old one is told', async () => {
  const table = await open({ position: SHOOTOUT })
  const host = await table.connect({ host: true })
  const token = table.host.seat('Noor')
  await arrive(table, 'Later')
  const phone = await arrive(table)
  await phone.send({ type: 'claim', person: 'p5' })
  await answerClaim(host)
  await phone.catchUp()
  expect([phone.room.you, nextNames(phone).slice(4)]).toEqual(['p5', ['Noor', 'Later']])

  await table.restart()
  const old = await table.connect({ token })
  expect([old.room.you, old.room.handedOver]).toEqual([undefined, true])
  await old.send({ type: 'join', name: 'Someone' })
  expect(old.room.handedOver).toBeUndefined()
})

test('A request outlasts a restart, and its id is not used again', async () => {
  const table = await open({ position: SHOOTOUT })
  await (await table.connect({ token: tokenOf(1) })).send({ type: 'claim', person: 'p2' })
  await table.restart()
  const [host, phone] = [await table.connect({ host: true }), await table.connect({ token: tokenOf(1) })]
  await (await arrive(table)).send({ type: 'claim', person: 'p3' })
  await host.catchUp()
  expect([phone.room.claim.state, host.room.host.claims.map(({ id }) => id)]).toEqual(['waiting', ['c1', 'c2']])
  await answerClaim(host)
  await phone.until(({ view }) => view.me?.seat === 1)
})

test('Requests from devices that have gone come last, crowd out none, and unseat nobody who is here', async () => {
  const table = await open({ position: SHOOTOUT })
  const host = await table.connect({ seat: 0, host: true })
  async function askAndGo(person) {
    const device = await arrive(table)
    await device.send({ type: 'claim', person })
    await host.catchUp()
    device.close()
    await host.until(({ room }) => room.host.claims.every((claim) => claim.away || claim.person === 'p2'))
  }
  await askAndGo('p1')
  expect([host.room.host.claims, await host.send({ type: 'answer-claim', claim: 'c1', approve: true })]).toEqual([
    [],
    'no-such-person',
  ])
  await askAndGo('p3')
  await (await arrive(table)).send({ type: 'claim', person: 'p2' })
  await host.catchUp()
  expect(host.room.host.claims.map(({ person }) => person)).toEqual(['p2', 'p3'])
  for (let more = 0; more < 20; more++) await askAndGo('p3')
  expect(host.room.host.claims[0].person).toBe('p2')
})

test('A cover outlasts a phone that reconnects by itself, and ends with the game', async () => {
  const table = await open({ position: SHOWDOWN })
  const host = await table.connect({ host: true })
  await host.send({ type: 'cover', person: 'p5', on: true })
  const phone = await table.connect({ hello: false })
  await phone.send({ type: 'hello', protocol: 1, token: table.tokens[4], unattended: true })
  expect(phone.room.seats[4].covered).toBe(true)
  finish(table)
  await host.catchUp()
  expect(host.room.seats[4].covered).toBeUndefined()

  await host.send({ type: 'start' })
  await host.send({ type: 'cover', person: 'p5', on: true })
  await host.send({ type: 'end-game' })
  expect(host.room.seats[4].covered).toBeUndefined()
})

test('The clocks stand still while only the TV and the laptop are connected, and go on where they were', async () => {
  const pass = fakeClock()
  const table = await open({ ...UNDER_FIRE, settings: { answerSeconds: 10 } })
  const screens = [await table.connect(), await table.connect({ host: true, token: tokenOf(1) })]
  const mei = await table.connect({ seat: 0 })
  await pass(4000, mei, ...screens)
  await goAway(mei, screens[0])
  await pass(60_000, ...screens)
  expect([screens[0].view.waiting, screens[0].game.timer]).toEqual([[1], undefined])

  const back = await table.connect({ seat: 0 })
  expect(back.game.timer.remainingMs).toBe(6000)
  await pass(6000, back)
  expect(back.view.waiting).toEqual([0])
})

test('A game is paused while the TV teaches, until the lesson ends or the host resumes', async () => {
  const pass = fakeClock()
  const table = await open({ position: SHOOTOUT, bots: [1], pace: 'human' })
  const mei = await table.connect({ seat: 0, host: true })
  await mei.send({ type: 'show', showing: 'how-to-play' })
  expect([mei.room.paused, await mei.move(SHOOT)]).toEqual([true, 'paused'])
  await mei.send({ type: 'pause', on: false })
  expect([mei.room.showing, await mei.move(SHOOT)]).toEqual([undefined, undefined])

  await mei.send({ type: 'show', showing: 'how-to-play' })
  await pass(60_000, mei)
  expect(mei.view.waiting).toEqual([1])
  await pass(10_000, mei)
  expect([mei.room.paused, mei.view.waiting]).toEqual([undefined, [0]])
})

test.each([
  ['on the same phone under a new name', 4, 'Helen'],
  ['on another phone in another case', undefined, 'LENA'],
])(
  'Someone who leaves and returns %s has one line of scores, and cannot guess their old role',
  async (_, seat, name) => {
    const table = await open({ position: SHOWDOWN })
    await (await table.connect({ seat: 4 })).send({ type: 'leave' })
    await table.restart()
    const lena = seat ? await table.connect({ seat }) : await arrive(table)
    await lena.send({ type: 'join', name })
    expect([await guess(lena, 4, 'deputy'), await guess(lena, 1, 'renegade')]).toEqual(['not-now', undefined])
    expect(lena.evening).toEqual({ guesses: [{ seat: 1, role: 'renegade' }], formerSeats: [4] })
    finish(table)
    table.host.command({ type: 'end-game' })
    await lena.catchUp()
    // Her own role left only one for seat 1, so that guess is worth nothing either.
    expect(lena.evening.scores.standings.slice(4)).toMatchObject([
      { id: lena.room.you, games: 1, wins: { deputy: 1 }, points: 0 },
    ])
  },
)

test('Someone who leaves and is given their seat again keeps their guesses', async () => {
  const table = await open({ position: SHOWDOWN })
  const lena = await table.connect({ seat: 4, host: true })
  await guess(lena, 1, 'renegade')
  await lena.send({ type: 'leave' })
  await lena.send({ type: 'join', name: 'Lena' })
  await lena.send({ type: 'claim', person: 'p5' })
  await answerClaim(lena)
  expect([lena.view.me.seat, lena.evening.guesses]).toEqual([4, [{ seat: 1, role: 'renegade' }]])
})

test('A phone whose seat was given away cannot guess that seat', async () => {
  const table = await open({ position: SHOWDOWN })
  await (await arrive(table)).send({ type: 'claim', person: 'p5' })
  await answerClaim(await table.connect({ host: true }))
  const old = await table.connect({ seat: 4 })
  await old.send({ type: 'join', name: 'Fan' })
  expect([await guess(old, 4, 'deputy'), await guess(old, 1, 'renegade')]).toEqual(['not-now', undefined])
  expect((await table.connect({ seat: 1 })).evening).toEqual({})
})

test('A new host link takes the controls from every other screen but the desktop app’s, for good', async () => {
  const table = await open({ names: ['Mei', 'Tom', 'Ada'] })
  const [laptop, tom] = [await table.connect({ host: true }), await table.connect({ seat: 1, host: true })]
  const ada = await table.connect({ seat: 2 })
  for (const person of ['p2', 'p3']) await tom.send({ type: 'grant-host', person, on: true })
  expect(await ada.send({ type: 'new-host-link' })).toBe('not-host')

  const app = await table.connect({ hostKey: table.host.appKey() })
  await laptop.send({ type: 'new-host-link' })
  const { key, hostUrl } = laptop.room.host
  expect([hostUrl, table.host.status().hostKey]).toEqual([`${table.url}/#host=${key}`, key])
  for (const guest of [tom, ada]) {
    expect([await guest.send({ type: 'add-bot' }), guest.room.host]).toEqual(['not-host', undefined])
  }
  expect([await app.send({ type: 'add-bot' }), app.room.host.hostUrl]).toEqual([undefined, hostUrl])
  await table.restart()
  const opens = async (hostKey) => [
    (await table.connect({ hostKey })).room.host !== undefined,
    (await fetch(`${table.url}/replays`, { headers: { authorization: `Bearer ${hostKey}` } })).status,
  ]
  expect([await opens(table.hostKey), await opens(key), await opens(app.room.host.key)]).toEqual([
    [false, 403],
    [true, 200],
    [true, 200],
  ])
})
