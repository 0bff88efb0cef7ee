import { legalMoves, type Move } from '@shared/engine/public'
import { chooser } from '../hosting/player'
import type { Recorder } from './recorder'

const MOVES_BEFORE_TROUBLE = 30

const gameId = (at: Recorder) => at.session.client('tv').game?.id ?? ''

function sendMove(at: Recorder, name: string, move: Move): Promise<void> {
  return at.send(name, { type: 'move', game: gameId(at), prompt: at.session.client(name).view?.me?.prompt?.id, move })
}

/** Each seat is played through its own screen, so no bot of the host's has a say in the game. */
async function play(at: Recorder, players: string[], moves = Infinity): Promise<void> {
  const seats = players.map((name, seat) => ({ name, client: at.session.client(name), choose: chooser('easy', seat) }))
  for (let made = 0; made < moves; made++) {
    const asked = seats.find(({ client }) => client.view?.me?.prompt?.question)
    if (!asked) return
    const early = seats.find(({ client }) => client.view?.me?.upcoming && !client.game?.held)
    const upcoming = early?.client.view?.me?.upcoming
    if (early && upcoming) {
      await at.send(early.name, { type: 'hold', game: gameId(at), prompt: upcoming.id, move: legalMoves(upcoming)[0] })
    }
    await sendMove(at, asked.name, asked.choose(asked.client))
  }
}

async function guessing(at: Recorder, players: string[]): Promise<void> {
  const game = gameId(at)
  await at.connect('late')
  await at.send('late', { type: 'join', name: 'Noor', watch: true }, { type: 'react', reaction: 'gasp' })
  for (const name of [...players.slice(0, 2), 'late']) {
    for (const seat of [0, 1, 2, 9]) await at.send(name, { type: 'guess', game, seat, role: 'outlaw' })
  }
  await at.send(
    'late',
    { type: 'guess', game, seat: 1, role: null },
    { type: 'guess', game, seat: 2, role: 'renegade' },
  )
}

async function refusals(at: Recorder, players: string[]): Promise<void> {
  const game = gameId(at)
  const name = players[at.session.client('tv').view?.waiting[0] ?? 0] ?? ''
  const prompt = at.session.client(name).view?.me?.prompt?.id ?? 0
  const hint = { type: 'hint', game, prompt }
  await at.send(name, hint, { type: 'move', game, prompt: prompt + 1, move: { verb: 'end' } })
  await at.send(name, { type: 'move', game: 'another', prompt, move: { verb: 'end' } })
  await sendMove(at, name, { verb: 'play', card: 'no-such-card' })
  await at.send('late', { type: 'move', game, prompt, move: { verb: 'end' } })
  await at.send('laptop', { type: 'settings', settings: { hints: false, turnSeconds: 600, answerSeconds: 500 } })
  await at.send(name, hint)
  await at.send('laptop', { type: 'pause', on: true }, { type: 'cover', person: at.idOf(name), on: true })
  await sendMove(at, name, { verb: 'end' })
  await at.send(name, { type: 'back' })
  await at.send('laptop', { type: 'settings', settings: { turnSeconds: 0, answerSeconds: 0 } })
  await at.send('laptop', { type: 'screen', game })
  await at.request('GET', `/replays/${game}`)
  await at.requestAsHost('GET', '/replays')
  await at.request('GET', '/info')
}

/** The game is paused meanwhile. Returns the screens that hold the seats afterwards. */
async function comingAndGoing(at: Recorder, [first = '', second = '', ...others]: string[]): Promise<string[]> {
  await at.act({ restart: true })
  for (const name of ['tv', 'laptop', 'late', first, second, ...others]) await at.connect(name)

  const person = at.idOf(first)
  await at.act({ drop: first })
  await at.send('laptop', { type: 'cover', person, on: true })
  await at.connect(first)
  await at.connect('second-tab', { as: second })

  await at.connect('new-phone')
  for (const approve of [false, true]) {
    await at.send('new-phone', { type: 'claim', person })
    await at.answerClaim(approve)
  }
  await at.send('laptop', { type: 'pause', on: false })
  return ['new-phone', 'second-tab', ...others]
}

async function afterwards(at: Recorder): Promise<void> {
  const game = gameId(at)
  const record = { ...at.session.client('tv').evening.finished, events: at.session.client('tv').log }
  const replay = (more: object) => JSON.stringify({ format: 'sundown-replay', version: 1, ...record, ...more })
  await at.request('GET', `/replays/${game}`)
  await at.requestAsHost('GET', '/replays?from=0')
  await at.send('laptop', { type: 'screen', game, show: 'recap' }, { type: 'screen', game })
  await at.send('laptop', { type: 'steer', speed: 2, to: 5 }, { type: 'screen', game: null })
  for (const file of ['', '{}', replay({}).slice(0, 80), replay({ version: 999 }), replay({ id: 5 }), replay({})]) {
    await at.requestAsHost('POST', '/replays', file)
  }
  await at.send('laptop', { type: 'end-game' })
  for (const method of ['GET', 'PUT', 'DELETE', 'GET']) await at.requestAsHost(method, `/replays/${game}`)
  await at.send('laptop', { type: 'start' })
}

/** From a game that has just been dealt: to its end, with the troubles of an evening on the way. */
export async function gameStory(at: Recorder, players: string[]): Promise<void> {
  for (const name of ['tv', 'laptop', ...players]) await at.connect(name)
  await play(at, players, players.length)
  await guessing(at, players)
  await play(at, players, MOVES_BEFORE_TROUBLE)
  await refusals(at, players)
  await play(at, await comingAndGoing(at, players))
  await afterwards(at)
}
