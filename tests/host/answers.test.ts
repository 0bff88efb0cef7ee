import { legalMoves } from '@shared/engine/public'
import { expect, test } from 'vitest'
import { DODGE, fourSeats, lives, open, SHOOTOUT } from './support'

const SID = { character: 'sid-ketchum', life: 1, hand: ['missed/3S', 'bang/3D', 'bang/4D'] }
const GATLING = fourSeats({ hand: ['gatling', 'indians'] }, { hand: ['bang/2D'] }, { hand: ['missed/2S'] }, SID)
const SIDS_DODGE = { verb: 'play', card: 'missed/3S' } as const
const healWith = (...pay) => ({ verb: 'ability', character: 'sid-ketchum', pay }) as const

const hold = (client, move, prompt = client.view.me.upcoming.id) =>
  client.send({ type: 'hold', game: client.game.id, prompt, move })

async function underGatling() {
  const table = await open({ position: GATLING, steps: ['0 play gatling'] })
  const [tom, priya, sid] = await Promise.all([1, 2, 3].map((seat) => table.connect({ seat })))
  return { table, tom, priya, sid }
}

test('Against Gatling the table waits for the slowest player, not for the sum', async () => {
  const { tom, priya, sid } = await underGatling()
  await hold(sid, SIDS_DODGE)
  await hold(priya, DODGE)
  expect(priya.game.held).toEqual(DODGE)
  await tom.move({ verb: 'pass' })
  await priya.catchUp()
  expect([tom.view.question.kind, lives(tom.view), priya.game.held]).toEqual(['play', [5, 3, 4, 1], undefined])
})

test('An answer can be taken back, and one that is not legal is refused', async () => {
  const { tom, priya } = await underGatling()
  expect(await hold(priya, SIDS_DODGE)).toBe('illegal-move')
  expect(await hold(priya, DODGE, 7)).toBe('stale-prompt')
  await hold(priya, DODGE)
  await hold(priya, null)
  await tom.move({ verb: 'pass' })
  expect(tom.view.waiting).toEqual([2])
})

test('An answer that arrives just after its player was asked is played', async () => {
  const { tom, priya } = await underGatling()
  const { id } = priya.view.me.upcoming
  await tom.move({ verb: 'pass' })
  expect(await hold(priya, DODGE, id)).toBeUndefined()
  expect([priya.view.waiting, priya.view.me.hand]).toEqual([[3], []])
})

test('A held answer survives a restart, and is not kept for the next attack', async () => {
  const { table, sid } = await underGatling()
  await hold(sid, { verb: 'pass' })
  await table.restart()
  for (const step of ['1 pass', '2 pass', '3 use ability pay bang bang', '0 play indians', '1 pass', '2 pass']) {
    table.play(step)
  }
  expect(table.view()).toMatchObject({ waiting: [3], question: { kind: 'raid' } })
})

test("Sid Ketchum's healing makes nobody else's move stale", async () => {
  const table = await open({ position: GATLING })
  const [mei, sid] = await Promise.all([0, 3].map((seat) => table.connect({ seat })))
  const end = { type: 'move', game: mei.game.id, prompt: mei.view.me.prompt.id, move: { verb: 'end' } } as const
  expect(await sid.move(healWith('bang/3D', 'bang/4D'))).toBeUndefined()
  expect(await mei.send(end)).toBeUndefined()
})

test('A hint is a legal move, for the asked player alone, unless the host has turned hints off', async () => {
  const table = await open({ position: SHOOTOUT, steps: ['0 play bang at 1'] })
  const [mei, tom, tv] = await Promise.all([{ seat: 0 }, { seat: 1 }, {}].map(table.connect))
  const ask = { type: 'hint', game: tom.game.id, prompt: tom.view.me.prompt.id } as const
  expect(await tom.send(ask)).toBeUndefined()
  expect(legalMoves(tom.view.me.prompt)).toContainEqual(tom.hint.hint.move)
  expect([await mei.send(ask), await tv.send(ask)]).toEqual(['stale-prompt', 'not-seated'])
  expect([mei.hint, tv.hint]).toEqual([undefined, undefined])
  table.host.command({ type: 'settings', settings: { hints: false } })
  expect(await tom.send(ask)).toBe('hints-off')
})
