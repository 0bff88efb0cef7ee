import { REACTION_LIMIT, replayText } from '@shared/evening'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { History, readReplay } from '../../electron/host'
import { arrive, fakeClock, namesOf, open } from '../host/support'
import { LAST_SHOT, recordedGame, SHOWDOWN } from './games'

const guess = (client, seat, role) => client.send({ type: 'guess', game: client.game.id, seat, role })
const react = (client) => client.send({ type: 'react', reaction: 'laugh' })
const finish = (table) => LAST_SHOT.forEach((step) => table.play(step))

const ask = (table, path, { key = table.hostKey, ...request } = {}) =>
  fetch(`${table.url}/replays${path}`, { ...request, headers: { authorization: `Bearer ${key}` } })

test('Players, the eliminated and watchers guess, change their minds, and find their guesses after a restart', async () => {
  const table = await open({ position: SHOWDOWN })
  const [sheriff, fallen, watcher] = [
    await table.connect({ seat: 0 }),
    await table.connect({ seat: 2 }),
    await arrive(table, 'Fan'),
  ]
  for (const client of [sheriff, fallen, watcher]) expect(await guess(client, 1, 'outlaw')).toBeUndefined()
  await guess(sheriff, 1, 'renegade')
  await guess(sheriff, 4, 'deputy')
  await guess(sheriff, 4, null)

  await table.restart()
  expect((await table.connect({ seat: 0 })).evening).toEqual({ guesses: [{ seat: 1, role: 'renegade' }] })
  const tv = await table.connect()
  finish(table)
  await tv.catchUp()
  expect(namesOf(tv.evening.finished.watchers)).toEqual(['Fan'])
  expect(tv.evening.finished.guesses.map(({ by, role }) => `${by} ${role}`)).toEqual([
    'p3 outlaw',
    'p6 outlaw',
    'p1 renegade',
  ])
})

test('A guess is refused about an open role, oneself or an empty chair, from the TV, and after the end', async () => {
  const table = await open({ position: SHOWDOWN })
  const renegade = await table.connect({ seat: 4 })
  const answers = [0, 2, 4, 5].map((seat) => guess(renegade, seat, 'outlaw'))
  expect(await Promise.all(answers)).toEqual(['not-now', 'not-now', 'not-now', 'no-such-person'])
  expect(await guess(await table.connect(), 1, 'outlaw')).toBe('not-seated')
  finish(table)
  expect(await guess(renegade, 1, 'outlaw')).toBe('not-now')
})

test('Repeating a guess keeps its moment, and a move does not send the guesses again', async () => {
  const table = await open({ position: SHOWDOWN })
  const texts = []
  const deputy = await table.connect({ seat: 4, onText: (text) => texts.push(text) })
  await guess(deputy, 1, 'renegade')
  const at = deputy.log.length
  texts.length = 0
  table.play(LAST_SHOT[0])
  await guess(deputy, 1, 'renegade')
  expect(texts.map((text) => Object.keys(JSON.parse(text)).join())).toEqual(['type,game', 'type,ref'])
  LAST_SHOT.slice(1).forEach((step) => table.play(step))
  await deputy.catchUp()
  expect(deputy.evening.finished.guesses).toEqual([{ by: 'p5', seat: 1, role: 'renegade', at }])
})

test('Reactions reach only the TV, only from those who are out, a few at a time, and not when switched off', async () => {
  const pass = fakeClock()
  const table = await open({ position: SHOWDOWN })
  const heard = { tv: [], phone: [] }
  const listen = (list) => (text) => JSON.parse(text).type === 'reaction' && list.push(JSON.parse(text).person)
  const tv = await table.connect({ onText: listen(heard.tv) })
  const living = await table.connect({ seat: 0, host: true, onText: listen(heard.phone) })
  const [fallen, watcher] = [await table.connect({ seat: 2 }), await arrive(table, 'Fan')]

  expect([await react(living), await react(tv)]).toEqual(['not-now', 'not-seated'])
  expect(await watcher.send({ type: 'react', reaction: 'any text' })).toBe('bad-message')
  expect(await Promise.all([1, 2, 3, 4].map(() => react(fallen)))).toEqual([
    undefined,
    undefined,
    undefined,
    'too-fast',
  ])
  const again = await table.connect({ seat: 2 })
  expect([await react(again), await react(watcher)]).toEqual(['too-fast', undefined])
  await pass(REACTION_LIMIT.ms, tv, living, again, watcher)
  expect(await react(again)).toBeUndefined()
  await living.send({ type: 'settings', settings: { reactions: false } })
  expect(await react(watcher)).toBe('not-now')
  await tv.catchUp()
  expect(heard).toEqual({ tv: ['p3', 'p3', 'p3', 'p6', 'p3'], phone: [] })
})

test('A game is scored and filed once, however often the host restarts, and stays deleted', async () => {
  const table = await open({ position: SHOWDOWN })
  await guess(await table.connect({ seat: 0 }), 1, 'renegade')
  finish(table)
  const history = new History(table.dataDir)
  const [{ id }] = history.page(0).entries
  await table.restart(() => history.remove(id))
  await table.restart()
  const { scores } = (await table.connect()).evening
  expect([scores.games, history.page(0).total]).toEqual([1, 0])
  expect(scores.standings.map(({ wins, points }) => [wins, points])).toEqual([
    [{ sheriff: 1 }, 100],
    [{}, 0],
    [{}, 0],
    [{}, 0],
    [{ deputy: 1 }, 0],
  ])
})

test('A crash just after the last move loses neither the score nor the replay', async () => {
  const table = await open({ position: SHOWDOWN })
  finish(table)
  await table.restart(() => {
    const saves = join(table.dataDir, 'saves')
    const journal = join(
      saves,
      readdirSync(saves)
        .filter((name) => name.endsWith('.journal'))
        .sort()
        .at(-1),
    )
    const lines = readFileSync(journal, 'utf8').split('\n')
    writeFileSync(journal, lines.filter((line) => !line.includes('"ending"')).join('\n'))
    rmSync(join(table.dataDir, 'history'), { recursive: true })
  })
  expect([(await table.connect()).evening.scores.games, new History(table.dataDir).page(0).total]).toEqual([1, 1])
})

test('When the history cannot be written the host is told, and the recap, the scores and the replay still work', async () => {
  const table = await open({ position: SHOWDOWN })
  writeFileSync(join(table.dataDir, 'history'), 'a file in the way')
  finish(table)
  const { room, evening, game } = await table.connect({ host: true })
  expect([room.host.notices, evening.scores.games]).toEqual([['history-failed'], 1])
  expect((await ask(table, `/${game.id}`)).status).toBe(200)
})

test('Playing again keeps seats, options and scores, deals in a latecomer, and takes the replay off the TV', async () => {
  const table = await open({ position: SHOWDOWN, settings: { sets: ['dodge-city'], jail: 'skip-to-discard' } })
  const host = await table.connect({ seat: 0, host: true })
  finish(table)
  await (await table.connect({ seat: 2 })).send({ type: 'leave' })
  await arrive(table, 'Noor')
  await host.send({ type: 'screen', game: host.game.id })
  expect(namesOf(host.evening.finished.players)).toEqual(['Mei', 'Tom', 'Priya', 'Omar', 'Lena'])

  await host.send({ type: 'start' })
  expect(namesOf(host.room.seats)).toEqual(['Mei', 'Tom', 'Omar', 'Lena', 'Noor'])
  expect([host.view.sets, host.view.options.jail, host.evening]).toEqual([
    ['base', 'dodge-city'],
    'skip-to-discard',
    {},
  ])
  await host.send({ type: 'end-game' })
  expect([host.evening.scores.games, host.evening.screening]).toEqual([1, undefined])
})

test('Going back to the lobby gives the TV back to the lobby', async () => {
  const table = await open({ position: SHOWDOWN, steps: LAST_SHOT })
  const host = await table.connect({ host: true })
  expect(await host.send({ type: 'screen', game: host.game.id, show: 'recap' })).toBeUndefined()
  await host.send({ type: 'end-game' })
  expect(Object.keys(host.evening)).toEqual(['scores'])
  expect(await host.send({ type: 'steer', paused: true })).toBe('not-now')
})

test('Guests get the game that has just ended or is on the TV, and only the host’s key opens the history', async () => {
  const table = await open({ position: SHOWDOWN })
  const old = recordedGame()
  await new History(table.dataDir).add(old)
  finish(table)
  const [host, guest] = [await table.connect({ host: true }), await table.connect({ seat: 1 })]
  const asGuest = (path, method) => ask(table, path, { key: table.tokens[1], method })
  const latest = readReplay(Buffer.from(await (await asGuest(`/${guest.game.id}`)).arrayBuffer()))
  expect(latest.record.events).toContainEqual({ type: 'role', seat: 4, role: 'deputy' })
  for (const request of [[''], ['', 'POST'], [`/${old.id}`], [`/${guest.game.id}`, 'DELETE']]) {
    expect((await asGuest(...request)).status).toBe(403)
  }
  expect(await guest.send({ type: 'screen', game: old.id })).toBe('not-host')

  expect((await (await ask(table, '')).json()).total).toBe(2)
  await host.send({ type: 'screen', game: old.id, show: 'recap' })
  expect(await (await asGuest(`/${old.id}`)).json()).toMatchObject(old)
  await host.send({ type: 'screen', game: null })
  expect((await asGuest(`/${old.id}`)).status).toBe(403)
  expect((await ask(table, `/${old.id}`, { method: 'DELETE' })).status).toBe(204)
  expect((await (await ask(table, '')).json()).total).toBe(1)
})

test('A file goes on the TV under an id of its own and is not kept, and a bad one is answered with its cause', async () => {
  const table = await open()
  const tv = await table.connect()
  const record = recordedGame()
  const refused = await ask(table, '', { method: 'POST', body: Buffer.alloc(17 * 1024 * 1024) })
  expect([refused.status, await refused.json()]).toEqual([422, { problem: 'oversized' }])
  await ask(table, '', { method: 'POST', body: replayText(record) })
  await tv.catchUp()
  const { game } = tv.evening.screening
  expect(game).not.toBe(record.id)
  expect(await (await ask(table, `/${game}`, { key: '' })).json()).toMatchObject(record)
  expect(new History(table.dataDir).page(0).total).toBe(0)
})
