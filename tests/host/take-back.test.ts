import { createBot } from '@shared/bots'
import { eventsFor, Game, seededRandom } from '@shared/engine'
import { PROTOCOL_VERSION } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import { SET_IDS } from '@shared/sets/facts'
import { describe, expect, test } from 'vitest'
import { Match, matchData } from '../../electron/host/room/match'
import { loadSave } from '../../electron/host/saves/read'
import { TAKE_BACK_MS } from '../../electron/host/take-back/take-backs'
import { falls, HIT } from '../evening/story'
import { arrive, DODGE, fakeClock, fourSeats, lives, open, SHOOT, SHOOTOUT } from './support'

const takeBack = (client, step = client.game.takeBack?.step ?? 0) =>
  client.send({ type: 'take-back', game: client.game.id, step })
const stepBack = async (host) => {
  await host.catchUp()
  return host.send({ type: 'step-back', game: host.game.id, step: host.game.stepBack?.[0].step ?? 0 })
}
const plain = (value) => JSON.parse(JSON.stringify(value))
const saved = (table) => plain(table.host.room.match.saved())
const END = { verb: 'end' } as const

async function seated(options = {}) {
  const table = await open({ position: SHOOTOUT, ...options })
  const [mei, tom, tv, host] = await Promise.all([{ seat: 0 }, { seat: 1 }, {}, { host: true }].map(table.connect))
  const settle = () => Promise.all([mei, tom, tv, host].map((client) => client.catchUp()))
  return { table, mei, tom, tv, host, settle }
}

describe('A player', () => {
  test('takes a shot back, every screen is told, and no prompt id comes twice', async () => {
    const { table, mei, tom, tv, settle } = await seated()
    const [before, firstId] = [saved(table), mei.view.me.prompt.id]
    await mei.move(SHOOT)
    await settle()
    const [dodgeId, { step }] = [tom.view.me.prompt.id, mei.game.takeBack]
    expect([tom.game.takeBack, tv.game.takeBack, mei.game.stepBack]).toEqual([undefined, undefined, undefined])
    expect(await takeBack(tom, step)).toBe('stale-prompt')
    expect([await takeBack(mei, step), await takeBack(mei, step)]).toEqual([undefined, 'stale-prompt'])

    await settle()
    expect(saved(table)).toMatchObject({ state: before.state, records: before.records })
    for (const { game, log } of [mei, tom, tv]) {
      expect(game.takenBack).toEqual({ move: { seat: 0, kind: 'play', source: 'bang/AS', target: 1 } })
      expect(log).toHaveLength(before.records.length)
    }
    expect(await mei.send({ type: 'move', game: mei.game.id, prompt: firstId, move: SHOOT })).toBe('stale-prompt')
    expect(await mei.move(SHOOT)).toBeUndefined()
    expect(await tom.send({ type: 'move', game: tom.game.id, prompt: dodgeId, move: DODGE })).toBe('stale-prompt')
    expect(await tom.move(DODGE)).toBeUndefined()
    expect(tom.game.takenBack).toBeUndefined()
  })

  test('is not offered the move of a bot that covers for them', async () => {
    const { mei, tom, host } = await seated()
    await host.send({ type: 'cover', person: 'p2', on: true })
    await mei.move(SHOOT)
    await host.until(({ game }) => game.stepBack?.[0].move.seat === 1)
    await tom.catchUp()
    expect(tom.game.takeBack).toBeUndefined()
    expect(await takeBack(tom, host.game.stepBack[0].step)).toBe('stale-prompt')
  })

  test('cannot once someone else has moved, even if that move is taken back', async () => {
    const { mei, tom, settle } = await seated()
    await mei.move(SHOOT)
    const { step } = mei.game.takeBack
    await settle()
    await tom.move(DODGE)
    expect(await takeBack(mei, step)).toBe('stale-prompt')
    expect(await takeBack(tom)).toBeUndefined()
    expect(await takeBack(mei, step)).toBe('stale-prompt')
  })

  test.each([
    ['a draw', { hand: ['stagecoach'] }, ['0 play stagecoach'], false],
    ['a store', { hand: ['general-store'] }, ['0 play general-store'], false],
    ['the next player’s draw', {}, ['0 end'], false],
    ['a gun', { hand: ['winchester'] }, ['0 play winchester'], true],
    ['a beer', { hand: ['beer'], life: 1 }, ['0 play beer'], true],
    ['a discard', { hand: ['beer', 'panic', 'duel'], life: 1 }, ['0 end', '0 discard duel'], true],
  ])('after %s is offered a take-back or not', async (_, first, steps, isOffered) => {
    const table = await open({ position: fourSeats(first) })
    for (const step of steps) table.play(step)
    expect(!!(await table.connect({ seat: 0 })).game.takeBack).toBe(isOffered)
  })

  test.each([
    ['hand', false],
    ['mustang/8H', true],
  ])('who takes another’s %s is offered a take-back: %s', async (take, isOffered) => {
    const position = fourSeats({ hand: ['cat-balou/9D'] }, { hand: ['beer'], inPlay: ['mustang/8H'] })
    const { mei } = await seated({ position })
    expect(await mei.move({ verb: 'play', card: 'cat-balou/9D', target: 1, take })).toBeUndefined()
    expect(!!mei.game.takeBack).toBe(isOffered)
  })

  test('picks another character while a neighbour’s pick still counts', async () => {
    const { mei, tom } = await seated({ position: undefined, names: ['Mei', 'Tom', 'Priya', 'Omar'], deal: 1 })
    const [first, second] = mei.view.me.prompt.actions.map(({ character }) => ({ verb: 'character', character }))
    const { id, actions } = tom.view.me.prompt
    await mei.move(first)
    expect(await takeBack(mei)).toBeUndefined()
    expect(mei.game.takenBack).toEqual({ move: { seat: 0, kind: 'character' } })
    expect(await mei.move(second)).toBeUndefined()
    const move = { verb: 'character', character: actions[0].character } as const
    expect(await tom.send({ type: 'move', game: tom.game.id, prompt: id, move })).toBeUndefined()
  })

  test('is left time by the fastest bot', async () => {
    const pass = fakeClock()
    const table = await open({ position: SHOOTOUT, bots: [1], pace: 'human', settings: { pace: 'fast' } })
    const mei = await table.connect({ seat: 0 })
    await mei.move(SHOOT)
    await pass(TAKE_BACK_MS - 1, mei)
    expect(await takeBack(mei)).toBeUndefined()
    await mei.move(SHOOT)
    await pass(TAKE_BACK_MS, mei)
    expect([mei.view.waiting, mei.game.takeBack]).toEqual([[0], undefined])
  })

  test('is refused, as the host is, once take-backs are switched off', async () => {
    const { mei, host, settle } = await seated()
    await mei.move(SHOOT)
    const { step } = mei.game.takeBack
    expect(await mei.send({ type: 'step-back', game: mei.game.id, step })).toBe('not-host')
    expect(await host.send({ type: 'settings', settings: { takeBacks: 'no' } })).toBe('bad-message')
    await host.send({ type: 'settings', settings: { takeBacks: false } })
    await settle()
    expect([mei.game.takeBack, host.game.stepBack]).toEqual([undefined, undefined])
    expect([await takeBack(mei, step), await stepBack(host)]).toEqual(['take-backs-off', 'take-backs-off'])
  })
})

describe('The host', () => {
  test('steps back through this turn and the last, across restarts, and the same cards come again', async () => {
    const table = await open({ position: fourSeats({}, { hand: ['stagecoach'] }) })
    table.move(0, END)
    const atLastTurn = saved(table)
    const playOn = () => ['1 play stagecoach', '1 end'].forEach(table.play)
    playOn()
    while (table.view().question.kind === 'discard') table.move(1, { verb: 'discard', card: table.view(1).me.hand[0] })
    const atEnd = saved(table)

    for (let left = atEnd.past.steps.length; left > 0; left--) {
      await table.restart()
      expect(await stepBack(await table.connect({ host: true }))).toBeUndefined()
    }
    await table.restart()
    const host = await table.connect({ host: true })
    expect([host.game.stepBack, host.room.paused, host.room.host.notices]).toEqual([undefined, true, []])
    expect(host.game.takenBack).toMatchObject({ byHost: true, move: { seat: 1, kind: 'play' } })
    expect(await stepBack(host)).toBe('stale-prompt')
    expect(saved(table).state).toEqual(atLastTurn.state)
    playOn()
    expect(saved(table).records).toEqual(atEnd.records.slice(0, saved(table).records.length))
  })

  test('never steps past a revealed role', async () => {
    const { table, host } = await seated({ position: fourSeats({ hand: ['bang', 'scope'] }, { life: 1 }) })
    for (const step of ['0 play bang at 1', '0 play scope']) table.play(step)
    expect([await stepBack(host), await stepBack(host)]).toEqual([undefined, 'stale-prompt'])
    expect(lives(table.view())[1]).toBe(0)
  })

  test('leaves an onlooker’s bet and guess standing, but not their call on the shot', async () => {
    const { table, mei, host } = await seated()
    const fan = await arrive(table, 'Fan')
    const [game, at] = [mei.game.id, mei.log.length]
    await mei.move(SHOOT)
    for (const call of [HIT, falls(1)]) await fan.send({ type: 'predict', game, closed: 0, call })
    await fan.send({ type: 'guess', game, seat: 1, role: 'outlaw' })
    expect(saved(table).predictions).toHaveLength(2)
    await stepBack(host)
    const { predictions, guesses } = loadSave(table.dataDir).save.match
    expect({ predictions, guesses }).toMatchObject({ predictions: [{ call: falls(1), at }], guesses: [{ at }] })
  })

  test('changes nothing in a game between bots, down to their guesses and their talk', async () => {
    async function played(stepsEvery) {
      const names = ['Dusty', 'Clem', 'Hattie', 'Wyatt', 'Pearl']
      const table = await open({ names, deal: 4, bots: [0, 1, 2, 3, 4], level: 'normal' })
      const { room, inbox } = table.host
      let evening
      const tv = inbox.connect({ send: (text) => (evening = JSON.parse(text).evening ?? evening), close() {} })
      inbox.receive(tv, { type: 'hello', protocol: PROTOCOL_VERSION })
      const { match } = room
      const talk = new Map()
      let due = stepsEvery
      await new Promise<void>((resolve) =>
        room.listen({
          update() {
            if (match.isOver) return resolve()
            talk.set(match.saved().records.length, evening.remark)
            if (match.past.stepsMade < due) return
            due += stepsEvery
            queueMicrotask(() => {
              for (const { id } of match.past.steps.slice(-4).reverse())
                table.host.command({ type: 'step-back', game: match.id, step: id })
              table.host.command({ type: 'pause', on: false })
            })
          },
        }),
      )
      const [events, { guesses }] = [match.openEvents(), match.ledger]
      return { game: plain({ events, guesses, talk: [...talk] }), takeBacks: match.past.takeBacks }
    }
    const [straight, wavering] = [await played(Infinity), await played(9)]
    expect(wavering.takeBacks).toBeGreaterThan(20)
    expect(straight.game.guesses).not.toEqual([])
    expect(wavering.game).toEqual(straight.game)
  })
})

test('In games with every set, a move that is taken back and made again comes out the same, under a new id', () => {
  let [offered, sealed] = [0, 0]
  for (let seed = 0; seed < 4; seed++) {
    const game = Game.deal(RULE_BOOK, { players: 4 + seed, sets: SET_IDS, random: seededRandom(seed) })
    const match = new Match(matchData(game))
    const bot = createBot('random', seed)
    for (let moves = 0; moves < 250 && !match.isOver; moves++) {
      const [seat] = match.view().waiting
      const move = bot.decide(match.view(seat))
      if (match.view().question.timed && move.verb === 'pass') {
        match.change((game) => void game.closeWindow())
        expect(match.past.open).toBe(0)
        continue
      }
      const { state, records } = match.saved()
      const [length, id] = [records.length, match.view(seat).me.prompt.id]
      expect(match.move(seat, id, move)).toBeUndefined()
      if (match.past.steps.length === 0) continue
      const after = plain([match.saved().state, records.slice(length)])
      if (match.past.open > 0) {
        offered++
        const news = eventsFor(records.slice(length), undefined)
        expect(news.filter((event) => event.type === 'cards' && event.from.zone === 'deck')).toEqual([])
      } else sealed++
      match.takeBack({})
      expect(match.saved().state).toEqual(state)
      expect(match.view(seat).me.prompt.id).toBeGreaterThan(id + 1)
      expect(match.move(seat, match.view(seat).me.prompt.id, move)).toBeUndefined()
      expect(plain([match.saved().state, records.slice(length)])).toEqual(after)
    }
  }
  expect(Math.min(offered, sealed)).toBeGreaterThan(100)
})
