import { sensibleMove } from '@shared/bots'
import { recapOf, replayText, totalWins } from '@shared/evening'
import { digestOf, seasonOf } from '@shared/season'
import { expect, test } from 'vitest'
import { readReplay } from '../../electron/host/evening/replay-file'
import { open } from './support'

const at = (seats, rest = {}) => ({ position: { players: 2, seats, ...rest } })
const namesOf = (client) => client.room.seats.map(({ name }) => name)
const caughtUp = (...clients) => Promise.all(clients.map((client) => client.catchUp()))

test('Two are dealt a game only when it is asked for, without what it leaves out, and keep their settings', async () => {
  const settings = { sets: ['base', 'dodge-city', 'high-noon'], variants: ['shadows'] }
  const house = { offersThree: true, sheriff: 'rotation', banned: ['el-gringo'], lives: [{ person: 'p1', change: 1 }] }
  const table = await open({ names: ['Mei', 'Tom'], settings, house })
  const mei = await table.connect({ seat: 0, host: true })
  expect(await mei.send({ type: 'start' })).toBe('too-few-players')
  expect(await mei.send({ type: 'start', forTwo: true })).toBeUndefined()

  const names = namesOf(mei)
  expect([
    ['Mei', 'Mei', 'Tom', 'Tom'],
    ['Tom', 'Tom', 'Mei', 'Mei'],
  ]).toContainEqual(names)
  expect(mei.view.sets).toEqual(['base', 'dodge-city'])
  expect(mei.view.variants).toBeUndefined()
  expect(mei.view.house).toEqual({ banned: ['el-gringo'], lives: names.map((name) => Number(name === 'Mei')) })
  expect(mei.view.question.characters).toHaveLength(4)

  await mei.send({ type: 'end-game' })
  expect(namesOf(mei).sort()).toEqual(['Mei', 'Tom'])
  expect(mei.room.settings).toMatchObject({ ...settings, house })
  table.host.seat('Priya')
  expect(await mei.send({ type: 'start', forTwo: true })).toBe('not-now')
})

test('A person answers for each of their characters in turn, and a double tap answers only once', async () => {
  const table = await open(at([{ hand: ['gatling'] }, { dead: true }, { hand: ['beer'] }, {}]))
  const tom = await table.connect({ seat: 1 })
  table.play('0 play gatling')
  await tom.catchUp()
  const { seat, prompt } = tom.view.me
  const pass = { type: 'move', game: tom.game.id, prompt: prompt.id, move: { verb: 'pass' } }
  expect([seat, await tom.send(pass), await tom.send(pass)]).toEqual([2, undefined, 'stale-prompt'])
  expect(tom.view.me).toMatchObject({ seat: 3, prompt: { question: { kind: 'shot' } } })
  expect(tom.game.from).toBeGreaterThan(0)
  await tom.move({ verb: 'pass' })
  expect(tom.view.me.seat).toBe(2)
  expect(await tom.send({ type: 'guess', game: tom.game.id, seat: 0, role: 'outlaw' })).toBe('not-now')
})

test('Nothing that the other player or the TV is sent tells whom the first to choose has exposed', async () => {
  async function heard(target) {
    const table = await open({ names: ['Mei', 'Tom'], deal: 1, settings: { characters: 'random' } })
    const texts = []
    const onText = (text) => texts.push(text.replace(table.host.room.match.id, ''))
    const others = [await table.connect({ seat: 1, onText }), await table.connect({ onText })]
    texts.length = 0
    expect(table.move(0, { verb: 'choose', option: 'expose', target })).toBeUndefined()
    await caughtUp(...others)
    return texts.filter((text) => text.includes('"view"')).sort()
  }
  const first = await heard(0)
  expect(first).toHaveLength(2)
  expect(await heard(1)).toEqual(first)
})

test('A move of one character is taken back while the other is asked, under a new prompt id', async () => {
  const table = await open(at([{ hand: ['barrel', 'gatling'] }, {}, { hand: ['beer'] }, {}]))
  const mei = await table.connect({ seat: 0 })
  const ids = [mei.view.me.prompt.id]
  await mei.move({ verb: 'play', card: mei.view.me.hand.find((card) => card.startsWith('gatling')) })
  expect(mei.view.me.seat).toBe(1)
  ids.push(mei.view.me.prompt.id)
  expect(await mei.send({ type: 'take-back', game: mei.game.id, step: mei.game.takeBack.step })).toBeUndefined()
  expect(mei.view.me).toMatchObject({ seat: 0, hand: [expect.any(String), expect.any(String)] })
  expect(mei.view.me.prompt.id).toBeGreaterThan(Math.max(...ids))
  expect(await mei.move({ verb: 'play', card: mei.view.me.hand[0], target: 1 })).toBeUndefined()
  expect(mei.view.players[1].inPlay).toHaveLength(1)
})

test('After a restart a person still has both seats, and a bot takes both when they leave', async () => {
  const table = await open(at([{}, {}, {}, {}]))
  await table.restart()
  const [mei, tom] = [await table.connect({ seat: 0 }), await table.connect({ seat: 1 })]
  await tom.send({ type: 'join', name: 'Thomas' })
  expect(namesOf(tom)).toEqual(['Mei', 'Mei', 'Thomas', 'Thomas'])
  await tom.send({ type: 'leave' })
  await mei.catchUp()
  expect(mei.room.seats.map(({ left }) => left)).toEqual([undefined, undefined, true, true])
  expect(table.host.info().players).toBe(2)
})

test('A whole game counts once for each in the scores and the season, and its replay opens', async () => {
  const table = await open({ names: ['Mei', 'Tom'], deal: 5, settings: { sets: ['base', 'dodge-city'] }, bots: [1] })
  const mei = await table.connect({ seat: 0 })
  while (!mei.evening.finished) {
    await mei.until(({ view, evening }) => view.me.prompt?.question || evening.finished)
    if (!mei.evening.finished) await mei.move(sensibleMove(mei.view))
  }
  const record = { ...mei.evening.finished, events: table.host.room.match.openEvents() }
  const won = Number(mei.view.winners.includes(0))
  const standings = mei.evening.scores.standings.map((each) => [each.name, each.games, totalWins(each)])
  expect(standings).toEqual([
    ['Mei', 1, won],
    ['Tom', 1, 1 - won],
  ])
  expect(readReplay(Buffer.from(replayText(record)))).toHaveProperty('record.players.length', 4)
  expect(record.guesses).toEqual([])
  expect(recapOf(record).parts.filter((part) => part.won)).toHaveLength(2)
  const [account] = seasonOf([digestOf(record)], []).people
  expect(account).toMatchObject({ name: 'Mei', games: 1, wins: won, rating: won ? 1016 : 984 })
})
