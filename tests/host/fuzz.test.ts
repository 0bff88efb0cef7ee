import { brokenInvariant, Game, legalMoves } from '@shared/engine'
import { clientMessageSchema, REFUSAL_CODES } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import { SET_IDS } from '@shared/sets/facts'
import fc from 'fast-check'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { NAMES } from '../support/host'
import { open, tokenOf } from './support'

const TYPES = clientMessageSchema.options.map(({ entries }) => entries.type.literal)
const person = fc.constantFrom('p1', 'p2', 'p3', 'p4', 'p5', 'p6', 'nobody')

/** Every message's fields at once, so that any type is well formed. */
const wellFormed = fc.record({
  type: fc.oneof(fc.constantFrom(...TYPES), fc.constantFrom('move', 'join', 'claim', 'answer-claim')),
  protocol: fc.constant(1),
  name: fc.oneof(fc.constantFrom(...NAMES), fc.string({ unit: 'binary', maxLength: 20 })),
  watch: fc.boolean(),
  person,
  order: fc.shuffledSubarray(['p1', 'p2', 'p3', 'p4', 'p5'], { minLength: 4 }),
  claim: fc.constantFrom('c1', 'c2'),
  approve: fc.boolean(),
  on: fc.boolean(),
  level: fc.constant('easy'),
  settings: fc.record({ hints: fc.boolean(), sets: fc.subarray([...SET_IDS, 'x']) }, { requiredKeys: [] }),
  address: fc.constantFrom('127.0.0.1', 'elsewhere'),
  showing: fc.constant(null),
})
const junk = fc.dictionary(
  fc.constantFrom('type', 'move', 'prompt', 'game', 'person', 'order', 'settings', 'name', 'token', '__proto__'),
  fc.jsonValue({ maxDepth: 3 }),
  { maxKeys: 2 },
)
const step = fc.record({
  sender: fc.nat(5),
  fields: wellFormed,
  choice: fc.nat(),
  lateBy: fc.constantFrom(0, 0, 0, 1, -1),
  junk: fc.oneof({ arbitrary: fc.constant({}), weight: 3 }, { arbitrary: junk, weight: 1 }),
})

function messageFor({ game, view }, { fields, choice, lateBy, junk }) {
  const prompt = view?.me?.upcoming ?? view?.me?.prompt
  const moves = prompt ? legalMoves(prompt) : [{ verb: 'end' }]
  return {
    ...fields,
    game: game?.id ?? '',
    prompt: (prompt?.id ?? 0) + lateBy,
    move: moves[choice % moves.length],
    ...junk,
  }
}

const stateOf = ({ room }) => JSON.stringify([room.state, room.match?.saved()])

function expectSound({ room: { state, match } }) {
  const people = [...state.seats, ...state.watchers]
  for (const unique of [people.map(({ id }) => id), people.flatMap(({ token }) => token ?? [])]) {
    expect(new Set(unique).size).toBe(unique.length)
  }
  expect(people.every(({ bot, token }) => Boolean(bot) !== Boolean(token))).toBe(true)
  if (!match) return
  expect(match.view().players).toHaveLength(state.seats.length)
  expect(brokenInvariant(new Game(RULE_BOOK, match.saved().state))).toBeUndefined()
}

test('Malformed and out-of-order messages are answered, a refusal changes nothing, and the save still opens', async () => {
  const answers = new Set()
  const survives = fc.asyncProperty(fc.nat(), fc.array(step, { minLength: 80, maxLength: 80 }), async (deal, steps) => {
    // Bots that a step adds wait for a clock that never comes, so only the steps change anything.
    const table = await open({ names: NAMES.slice(0, 4), deal: deal % 4 ? deal : undefined })
    table.host.suspend()
    const identities = [
      { seat: 0 },
      { seat: 1 },
      { seat: 2, host: true },
      { seat: 3 },
      { token: tokenOf(1) },
      { host: true },
    ]
    const clients = await Promise.all(identities.map(table.connect))
    for (const each of steps) {
      if ((await clients[each.sender].send({ type: 'ping' })) === 'closed') {
        clients[each.sender] = await table.connect(identities[each.sender])
      }
      const before = stateOf(table.host)
      const answer = await clients[each.sender].send(messageFor(clients[each.sender], each))
      answers.add(answer)
      if (answer && answer !== 'closed') expect(stateOf(table.host)).toBe(before)
      expectSound(table.host)
    }
    const saved = JSON.parse(JSON.stringify(table.host.room.state))
    await table.restart()
    expect(table.host.room.state).toEqual(saved)
    expect(existsSync(join(table.dataDir, 'sundown.log')), 'something was logged').toBe(false)
    await table.close()
  })
  await fc.assert(survives, { seed: 1, numRuns: 30, endOnFailure: true })
  expect(REFUSAL_CODES.filter((code) => answers.has(code)).length).toBeGreaterThan(8)
})

test('Any bytes at all get one refusal', async () => {
  const heard = []
  const client = await (await open()).connect({ onText: (text) => heard.push(JSON.parse(text).type) })
  const isRefused = fc.asyncProperty(fc.oneof(fc.uint8Array({ size: 'large' }), fc.json()), async (bytes) => {
    heard.length = 0
    client.wire.send(bytes)
    await client.catchUp()
    expect(heard).toEqual(['refused', 'pong', 'ok'])
  })
  await fc.assert(isRefused, { seed: 1, numRuns: 200 })
})
