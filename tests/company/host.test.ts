import { recapOf } from '@shared/evening'
import { expect, test } from 'vitest'
import { DODGE, fakeClock, fourSeats, open, SHOOT, SHOOTOUT } from '../host/support'

const NAMES = ['Mei', 'Dusty', 'Clem', 'Hattie', 'Wyatt']
const rush = (client, type = 'hurry') => client.send({ type, game: client.game.id })

test.each([
  ['relaxed', 1400],
  ['brisk', 700],
  ['fast', 280],
])('At the %s pace a bot answers a shot after %i ms', async (pace, ms) => {
  const pass = fakeClock()
  const table = await open({ position: SHOOTOUT, bots: [1], pace: 'human', settings: { pace, takeBacks: false } })
  table.move(0, SHOOT)
  await pass(ms - 1)
  expect(table.view().waiting).toEqual([1])
  await pass(1)
  expect(table.view().discard.top).toBe(DODGE.card)
})

test('A lone player hurries to their next decision, and then the bots wait again', async () => {
  fakeClock()
  const table = await open({ position: fourSeats(), bots: [1, 2, 3], pace: 'human' })
  const me = await table.connect({ seat: 0 })
  expect(await rush(me)).toBe('not-now')
  await me.move({ verb: 'end' })
  expect(await rush(me)).toBeUndefined()
  await me.until(({ view }) => view.waiting.includes(0))

  while (me.view.waiting.includes(0)) await me.move(me.view.me.prompt.actions.findLast(({ blocked }) => !blocked))
  const { length } = me.log
  for (let trips = 0; trips < 5; trips++) await me.catchUp()
  expect(me.log).toHaveLength(length)
})

test('Nobody hurries while another person is in play, or in a pause, and only the host jumps to the end', async () => {
  fakeClock()
  const table = await open({ position: fourSeats(), bots: [1, 2], pace: 'human', steps: ['0 end'] })
  const [host, guest] = [await table.connect({ seat: 0, host: true }), await table.connect({ seat: 3 })]
  expect([await rush(host), await rush(host, 'finish'), await rush(guest, 'finish')]).toEqual([
    'not-now',
    'not-now',
    'not-host',
  ])
  await guest.send({ type: 'leave' })
  expect([await rush(guest), await rush(host, 'finish')]).toEqual(['not-seated', 'not-now'])
  await host.send({ type: 'pause', on: true })
  expect(await rush(host)).toBe('paused')
})

test('The host jumps to the end and is answered meanwhile; the bots have talked, and are ranked as guessers', async () => {
  fakeClock()
  const table = await open({ names: NAMES, deal: 2, bots: [0, 1, 2, 3, 4], pace: 'human' })
  const texts = []
  const host = await table.connect({ host: true, onText: (text) => texts.push(text) })
  expect(table.host.command({ type: 'finish', game: host.game.id })).toBeUndefined()
  // The event loop turns between the moves, which is when messages are read.
  await new Promise(setImmediate)
  expect([table.host.room.match.revision, table.host.room.isPlaying]).toEqual([1, true])
  await host.until(({ evening }) => evening.finished)
  const first = (text) => texts.findIndex((each) => each.includes(text))
  expect(first('"remark"')).toBeGreaterThan(0)
  expect(first('"guesses"')).toBe(first('"finished"'))

  const { readers } = recapOf({ ...host.evening.finished, events: host.log })
  expect(readers[0]).toMatchObject({ bot: true, points: expect.toSatisfy((points) => points > 0) })
  expect(host.evening.scores.standings.find(({ id }) => id === readers[0].id).points).toBe(readers[0].points)
})

test('Bots are silent when switched off, and when they play on for a person', async () => {
  async function lastWords(settings, leaves = false) {
    const position = fourSeats({ hand: ['bang/AS'] }, { life: 1 })
    const table = await open({ position, names: NAMES, bots: leaves ? [] : [1], settings })
    if (leaves) table.host.command({ type: 'remove', person: 'p2' })
    table.move(0, SHOOT)
    return (await table.connect()).evening.remark?.topic
  }
  const said = [await lastWords({}), await lastWords({ banter: false }), await lastWords({}, true)]
  expect(said).toEqual(['lastWords', undefined, undefined])
})
