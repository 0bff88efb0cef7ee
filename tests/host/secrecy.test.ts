import { legalMoves, seededRandom, type GameState } from '@shared/engine'
import { shuffled } from '@shared/engine/random'
import { forecastOf } from '@shared/evening'
import { RULE_BOOK } from '@shared/sets'
import { SET_IDS, VARIANT_IDS } from '@shared/sets/facts'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Match, matchData } from '../../electron/host/room/match'
import { playGame } from '../../scripts/games/play-game'
import { gameAt, moveFor } from '../../scripts/scenario'
import { DODGE, falls, HIT, wins } from '../evening/story'
import { NAMES } from '../support/host'
import { fourSeats, open, tokenOf } from './support'

/** Puts a game on the table, and returns every byte that a viewer is sent while something happens. */
async function transcript(table, data, viewer, happen) {
  table.host.room.match = new Match({ ...structuredClone(data), id: 'twin' })
  const texts = []
  const token = table.tokens[viewer] ?? tokenOf(1)
  const screen = await table.connect({ token, host: true, onText: (text) => texts.push(text) })
  await happen(screen)
  await screen.catchUp()
  table.host.room.screens.replace(table.host.room.screens.holdersOf(token)[0])
  // How much of a window is left depends on how fast this test runs.
  return texts.map((text) => text.replace(/"remainingMs":\d+/g, ''))
}

const ask = (client, type, move?) => {
  const { prompt, upcoming } = client.view.me ?? {}
  return client.send({ type, game: 'twin', prompt: (upcoming ?? prompt)?.id ?? 0, move })
}

/** The same game, but for other hands, roles, deck, dice, guesses and private history. */
function twinOf(data, viewer) {
  const twin = structuredClone(data)
  const state: GameState = twin.state
  const random = (state.random = seededRandom(twin.records.length))
  const others = state.players.filter((_, seat) => seat !== viewer)
  const isOfferHidden = state.offerSeenBy !== undefined && state.offerSeenBy !== viewer
  const piles = [
    state.deck,
    ...others.flatMap(({ hand, handIsOpen }) => (handIsOpen ? [] : [hand])),
    ...(isOfferHidden ? [state.offer] : []),
  ]
  const cards = shuffled(random, piles.flat())
  for (const pile of piles) pile.splice(0, pile.length, ...cards.splice(0, pile.length))
  const masked = others.filter(
    ({ role, dead, roleIsOpen }) => !(roleIsOpen ?? (dead || RULE_BOOK.mode(state.mode).openRoles.includes(role))),
  )
  const roles = shuffled(random, masked).map(({ role }) => role)
  masked.forEach((player, index) => (player.role = roles[index]))
  for (const [id, zone] of Object.entries(state.zones ?? {})) {
    const { seen } = RULE_BOOK.zones.find((each) => each.id === id)
    const hidden = seen === 'all' ? 0 : seen === 'none' ? zone.length : zone.length - 1
    state.zones[id] = [...shuffled(random, zone.slice(0, Math.max(0, hidden))), ...zone.slice(Math.max(0, hidden))]
  }
  for (const { secret } of twin.records) if (secret && !secret.to.includes(viewer)) secret.event = { type: 'other' }
  const guesses = state.players.flatMap(({ role }, seat) =>
    seat === viewer ? [] : [{ by: `p${seat + 1}`, seat: (seat + 1) % state.players.length, role, at: 1 }],
  )
  return { ...twin, seed: twin.seed + 1, guesses }
}

test.each([4, 8])(
  'At %i seats, twin games send a viewer the same bytes: views, logs, hints, guesses and refusals',
  async (players) => {
    const moments = []
    const records = []
    playGame({
      players,
      sets: SET_IDS,
      variants: players === 8 ? VARIANT_IDS : [],
      seed: players,
      botFor: () => 'easy',
      afterMove({ state }, news) {
        records.push(...news)
        if (!state.winners) moments.push(structuredClone({ state, records, held: [], seed: 1, startedAt: 0 }))
      },
    })
    // No clock may close a window while a viewer pries.
    const table = await open({ names: NAMES.slice(0, players), windowMs: 600_000 })
    const step = Math.ceil(moments.length / 12)
    const askedAt = moments.map(({ state }) => state.stack.at(-1).type)
    const isFirstOfKind = (index) => askedAt.indexOf(askedAt[index]) === index
    for (const data of moments.filter((_, index) => index % step === 0 || isFirstOfKind(index))) {
      const [asked] = new Match(structuredClone(data)).view().waiting
      for (const viewer of [asked, (asked + 1) % players, undefined]) {
        // Naming cards that lie in another hand or on the deck must not tell where they are.
        const guesses = [data.state.deck.at(-1), ...data.state.players.map(({ hand }) => hand[0])]
        const pry = async (screen) => {
          await ask(screen, 'hint')
          // A right guess must be answered as a wrong one is, and the host's own controls get no replay.
          for (let seat = 0; seat < players; seat++)
            await screen.send({ type: 'guess', game: 'twin', seat, role: 'outlaw' })
          await screen.send({ type: 'screen', game: 'twin' })
          for (const card of guesses) {
            await ask(screen, 'move', { verb: 'play', card, target: 0, take: 'no-such-card' })
            await ask(screen, 'hold', { verb: 'pick', card })
          }
        }
        const twin = twinOf(data, viewer)
        expect(twin.state.deck).not.toEqual(data.state.deck)
        expect(await transcript(table, twin, viewer, pry)).toEqual(await transcript(table, data, viewer, pry))
      }
    }
  },
)

test.each([false, true])(
  'Predictions and the bots’ talk are the same in twin games, with hands open to the eliminated: %s',
  async (opensHands) => {
    const moments = []
    const records = []
    playGame({
      players: 6,
      sets: SET_IDS,
      seed: 3,
      botFor: () => 'easy',
      afterMove({ state }, news) {
        records.push(...news)
        if (state.winners || !state.players.some(({ dead }) => dead)) return
        moments.push(structuredClone({ state, records, held: [], seed: 1, startedAt: 0, opensHands }))
      },
    })
    const table = await open({ names: ['Dusty', 'Clem', 'Hattie', 'Wyatt', 'Pearl', 'Amos'] })
    const fan = await table.connect({ token: tokenOf(1) })
    await fan.send({ type: 'join', name: 'Fan', watch: true })
    // They talk as bots do, and the pause keeps them from moving.
    for (const person of table.host.room.state.seats) person.bot = 'easy'
    table.host.room.state.paused = true

    async function predict(screen) {
      const { closed } = forecastOf(screen.log)
      for (const call of [HIT, DODGE, wins('law'), wins('outlaws'), ...[0, 1, 2, 3, 4, 5].map(falls)]) {
        await screen.send({ type: 'predict', game: 'twin', closed: closed[call.kind], call })
      }
    }
    const heard = []
    for (const data of moments.filter((_, index) => index % Math.ceil(moments.length / 4) === 0)) {
      const [out, alive] = [true, undefined].map((is) => data.state.players.findIndex(({ dead }) => dead === is))
      for (const viewer of [out, alive, undefined]) {
        const texts = await transcript(table, data, viewer, predict)
        // Another onlooker's open call is a secret too.
        const predictions = [{ by: 'another', call: wins('renegade'), at: data.records.length }]
        const twin = await transcript(table, { ...twinOf(data, viewer), predictions }, viewer, predict)
        if (opensHands && viewer === out) expect(twin).not.toEqual(texts)
        else expect(twin).toEqual(texts)
        heard.push(...texts)
      }
    }
    expect(heard.join()).toMatch(/"tally".*"remark"/)
  },
)

test('Through a whole round, nothing that other players hold, draw, try, guess or prepare reaches a viewer', async () => {
  const table = await open({ names: NAMES.slice(0, 4) })
  const steps = ['0 play gatling', '1 pass', '2 pass', '3 pass', '0 end', '1 end', '2 end', '3 end']
  const viewers = { 0: [], 2: [], table: [] }
  for (const [viewer, transcripts] of Object.entries(viewers)) {
    for (const isBusy of [false, true]) {
      const others = isBusy
        ? [{ hand: ['missed/2S'], role: 'renegade' }, { hand: ['missed/3S'] }, { hand: ['beer/6H'], role: 'outlaw' }]
        : [{ hand: ['duel/QD'] }, { hand: ['bang/2D'] }, { hand: ['jail/JS'] }]
      const drawn = isBusy ? ['3D', '4D', '5D', '6D', '7D', '8D'] : ['2C', '3C', '4C', '5C', '6C', '7C']
      const deck = [...drawn, '9D', '10D'].map((face) => `bang/${face}`)
      const game = gameAt({ ...fourSeats({ hand: ['gatling'] }, ...others), deck })
      const seat = viewer === 'table' ? undefined : Number(viewer)
      const clients = await Promise.all(table.tokens.map((_, seat) => table.connect({ seat })))
      const play = async (screen) => {
        if (seat !== undefined) clients[seat] = screen
        for (const step of steps) {
          const { seat: mover, promptId: prompt, move } = moveFor(game, step)
          for (const client of isBusy ? [clients[1], clients[3]] : []) {
            await client.catchUp()
            await ask(client, 'hint')
            await ask(client, 'move', { verb: 'copy' })
            for (const role of ['outlaw', 'renegade'])
              expect(await client.send({ type: 'guess', game: 'twin', seat: 2, role })).toBeUndefined()
            if (client.view.me.upcoming) await ask(client, 'hold', legalMoves(client.view.me.upcoming)[0])
            await ask(client, 'hold', null)
          }
          game.apply(mover, prompt, move)
          expect(await clients[mover].send({ type: 'move', game: 'twin', prompt, move })).toBeUndefined()
        }
      }
      transcripts.push(await transcript(table, matchData(game), seat, play))
    }
  }
  expect(viewers[0][1]).toEqual(viewers[0][0])
  expect(viewers.table[1]).toEqual(viewers.table[0])
  // The twins do differ, for one who may know.
  expect(viewers[2][1]).not.toEqual(viewers[2][0])
  for (const token of table.tokens) expect(viewers[0][0].join()).not.toContain(token)
})

test('No replay of a running or an abandoned game can be had, even with the host’s key', async () => {
  const table = await open({ names: NAMES.slice(0, 5), deal: 1 })
  const texts = []
  const tv = await table.connect({ onText: (text) => texts.push(text) })
  const host = await table.connect({ seat: 0, host: true })
  const game = host.game.id
  const seat = host.view.players.findLastIndex(({ role }) => !role)
  expect(await host.send({ type: 'guess', game, seat, role: 'renegade' })).toBeUndefined()

  async function pry() {
    for (const show of ['recap', 'replay']) expect(await host.send({ type: 'screen', game, show })).toBe('not-now')
    for (const headers of [{}, { authorization: `Bearer ${table.hostKey}` }]) {
      for (const path of ['', `/${game}`, '/..%2Fsaves%2Ftable-1.journal']) {
        texts.push(await (await fetch(`${table.url}/replays${path}`, { headers })).text())
      }
    }
  }
  await pry()
  await host.send({ type: 'end-game' })
  await pry()

  await tv.catchUp()
  expect(texts.join()).not.toMatch(/"role":"(deputy|outlaw|renegade)"|"guesses"/)
  expect([tv.evening, existsSync(join(table.dataDir, 'history'))]).toEqual([{}, false])
})
