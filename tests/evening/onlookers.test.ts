import { SETS } from '@shared/sets/facts'
import { cpSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { arrive, folder, open } from '../host/support'
import { LAST_SHOT, SHOWDOWN } from './games'
import { DODGE, falls, HIT, sendCall, wins } from './story'

const claim = async (table, client, person) =>
  (await client.send({ type: 'claim', person })) ??
  table.host.command({ type: 'answer-claim', claim: table.host.room.state.claims.at(-1).id, approve: true })

test('Predictions are settled on the spot, survive a kill, and end in the scores and the replay', async () => {
  const first = await open({ position: SHOWDOWN })
  const [fallen, fan] = [await first.connect({ seat: 2 }), await arrive(first, 'Fan')]
  for (const call of [falls(4), falls(1), wins('law')]) expect(await sendCall(fallen, call)).toBeUndefined()
  first.play(LAST_SHOT[0])
  await Promise.all([fallen.catchUp(), fan.catchUp()])
  await sendCall(fallen, HIT)
  await sendCall(fan, DODGE)

  // The folder as it is at this instant is what a kill would leave.
  const dataDir = folder()
  cpSync(join(first.dataDir, 'saves'), join(dataDir, 'saves'), {
    recursive: true,
    filter: (path) => !path.includes('lock'),
  })
  const table = await open({ dataDir })
  const [again, tv] = [await table.connect({ token: first.tokens[2] }), await table.connect()]
  expect(again.evening.tally).toEqual(fallen.evening.tally)
  expect(tv.evening).toEqual({})

  table.play(LAST_SHOT[1])
  await tv.catchUp()
  expect(tv.evening.tallies).toMatchObject([
    { id: 'p3', points: 1, streak: 1 },
    { id: 'p6', points: 0, streak: 0 },
  ])
  table.play(LAST_SHOT[2])
  await tv.catchUp()
  const standing = tv.evening.scores.standings.find(({ id }) => id === 'p3')
  expect(standing).toMatchObject({ points: 0, predictionPoints: 1 + 3 + 4 + 1, bestStreak: 3 })
  const replay = await (await fetch(`${table.url}/replays/${tv.game.id}`)).json()
  expect([replay.predictions.length, replay.watchers[0].name]).toEqual([5, 'Fan'])
})

test('A prediction is written to the save once, and not again with every move', async () => {
  const table = await open({ position: SHOWDOWN })
  await sendCall(await table.connect({ seat: 2 }), wins('outlaws'))
  for (const step of LAST_SHOT.slice(0, 2)) table.play(step)
  const saves = join(table.dataDir, 'saves')
  const text = readdirSync(saves).map((file) => readFileSync(join(saves, file), 'utf8'))
  expect(text.join().match(/"side":"outlaws"/g)).toHaveLength(1)
})

test('A prediction is refused from a player, the TV and a late finger, and about what cannot happen', async () => {
  const table = await open({ position: SHOWDOWN })
  const fallen = await table.connect({ seat: 2 })
  expect(await sendCall(await table.connect({ seat: 4 }), HIT)).toBe('not-now')
  expect(await sendCall(await table.connect(), HIT)).toBe('not-seated')
  for (const call of [falls(3), falls(9), wins('cows')]) expect(await sendCall(fallen, call)).toBe('not-now')
  expect(await sendCall(fallen, { kind: 'shot' })).toBe('bad-message')
  for (const step of LAST_SHOT.slice(0, 2)) table.play(step)
  expect(await sendCall(fallen, HIT, 0)).toBe('stale-prompt')
  expect(table.host.room.match.ledger.predictions).toEqual([])
})

test('A double tap keeps a call’s worth, and nobody who plays hears of it', async () => {
  const table = await open({ position: SHOWDOWN })
  const texts = []
  const fallen = await table.connect({ seat: 2 })
  const player = await table.connect({ seat: 1, onText: (text) => texts.push(text) })
  texts.length = 0
  await sendCall(fallen, falls(1))
  await player.catchUp()
  expect(texts.join()).not.toContain('update')
  table.play(LAST_SHOT[0])
  await sendCall(fallen, falls(1))
  expect(fallen.evening.tally.open).toEqual([{ call: falls(1), worth: 3 }])
})

test('A watcher who takes a seat keeps their points and loses their open calls', async () => {
  const table = await open({ position: SHOWDOWN, bots: [4] })
  const fan = await arrive(table, 'Fan')
  for (const call of [HIT, falls(1)]) await sendCall(fan, call)
  for (const step of LAST_SHOT.slice(0, 2)) table.play(step)
  await claim(table, fan, 'p5')
  await fan.catchUp()
  expect([fan.view.me.seat, fan.evening.tally.points, fan.evening.tally.open]).toEqual([4, 1, []])
})

test('Only with the option are hands and roles opened, and only to the eliminated', async () => {
  const closed = await open({ position: SHOWDOWN })
  closed.host.command({ type: 'settings', settings: { openHands: true } })
  expect((await closed.connect({ seat: 2 })).evening).toEqual({})

  const table = await open({ position: SHOWDOWN, settings: { openHands: true } })
  await table.restart()
  const { revealed } = (await table.connect({ seat: 2 })).evening
  expect(revealed[1]).toEqual({ role: 'renegade', hand: ['panic/JH'] })
  for (const other of [
    await table.connect({ seat: 0, host: true }),
    await table.connect(),
    await arrive(table, 'Fan'),
  ]) {
    expect(other.evening).toEqual({})
  }
})

test('Whoever was shown the hands neither scores nor takes a seat, even after leaving', async () => {
  const table = await open({ position: SHOWDOWN, settings: { openHands: true }, bots: [4] })
  const fallen = await table.connect({ seat: 2 })
  const tries = async () => [
    await sendCall(fallen, HIT),
    await fallen.send({ type: 'guess', game: fallen.game.id, seat: 1, role: 'renegade' }),
    await claim(table, fallen, 'p5'),
    await claim(table, fallen, 'p2'),
  ]
  expect(await tries()).toEqual(['not-now', 'not-now', 'not-now', 'not-now'])
  await fallen.send({ type: 'leave' })
  expect(await tries()).toEqual(['not-seated', 'not-seated', 'not-now', 'not-now'])
  await fallen.send({ type: 'join', name: 'Somebody else' })
  expect(await tries()).toEqual(['not-now', 'not-now', 'not-now', 'not-now'])
  expect(fallen.evening).toEqual({ formerSeats: [2], insider: true })

  expect(await claim(table, await arrive(table, 'Fan'), 'p5')).toBeUndefined()
  for (const step of LAST_SHOT) table.play(step)
  table.host.command({ type: 'start' })
  await fallen.catchUp()
  expect([fallen.view.me !== undefined, fallen.evening]).toEqual([true, {}])
})

test('The option cannot be on with a set that brings the eliminated back', async () => {
  const facts = SETS['dodge-city']
  const { bringsBack } = facts
  facts.bringsBack = ['dodge-city']
  onTestFinished(() => void (facts.bringsBack = bringsBack))
  const { host } = await open({ settings: { openHands: true } })
  const change = (settings) => [host.command({ type: 'settings', settings }), host.room.state.settings.openHands]
  expect(change({ sets: ['dodge-city'] })).toEqual([undefined, false])
  expect(change({ openHands: true })).toEqual(['bad-message', false])
  expect(change({ sets: [], openHands: true })).toEqual([undefined, true])
})
