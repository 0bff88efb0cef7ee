import type { Recorder } from './recorder'

async function badMessages(at: Recorder): Promise<void> {
  await at.act({ open: 'stranger' })
  await at.send('stranger', { type: 'ping' }, { type: 'join', name: 'Early' }, { type: 'no-such-message' })
  await at.send('stranger', { type: 'hello', protocol: 0 }, { type: 'hello', protocol: 999 })
  await at.send('stranger', { type: 'join', name: 'x'.repeat(5000) }, { type: 'join' })
  await at.act({ by: 'stranger', text: 'not JSON' })
  await at.send('stranger', { type: 'hello', protocol: 1, hostKey: 'not-the-key-of-this-table', unknownField: 1 })
  await at.send('stranger', { type: 'hello', protocol: 1 }, { type: 'join', name: 'Nobody' }, { type: 'start' })
}

async function routes(at: Recorder): Promise<void> {
  for (const path of ['/', '/table', '/table/', '/info', '/nothing', '/poll', '/poll/gone', '/replays']) {
    await at.request('GET', path)
  }
  await at.request('POST', '/info')
  await at.request('GET', '/info', { headers: { origin: 'http://example.invalid' } })
  await at.requestAsHost('GET', '/replays')
  await at.requestAsHost('GET', '/replays/none')
}

async function joining(at: Recorder): Promise<void> {
  await at.connect('mei')
  await at.send('mei', { type: 'leave' }, { type: 'join', name: ' ' }, { type: 'join', name: 'M'.repeat(17) })
  await at.send('mei', { type: 'join', name: '  Mei ' }, { type: 'add-bot' }, { type: 'react', reaction: 'cheer' })
  await at.connect('tom', { wire: 'poll' })
  await at.send(
    'tom',
    { type: 'join', name: 'ＭＥＩ' },
    { type: 'join', name: 'Thomas' },
    { type: 'join', name: 'Tom' },
  )
  await at.send('laptop', { type: 'start' }, { type: 'lock', on: true })
  await at.connect('noor')
  await at.send('noor', { type: 'join', name: '小美' })
  await at.request('GET', '/info')
  await at.send('laptop', { type: 'lock', on: false })
  await at.send('noor', { type: 'join', name: '小美', watch: true })
}

async function commands(at: Recorder): Promise<void> {
  const seats = () => at.session.client('tv').room?.seats.map(({ id }) => id) ?? []
  await at.send('laptop', { type: 'add-bot', level: 'hard' })
  for (let bot = 0; bot < 6; bot++) await at.send('laptop', { type: 'add-bot' })
  await at.send('noor', { type: 'join', name: '小美', watch: false })
  await at.send(
    'laptop',
    { type: 'set-bot', person: seats()[3], level: 'easy' },
    { type: 'set-bot', person: at.idOf('mei'), level: 'easy' },
    { type: 'reorder', order: seats().reverse() },
    { type: 'reorder', order: seats().slice(1) },
    { type: 'remove', person: seats()[4] },
    { type: 'remove', person: 'nobody' },
    { type: 'remove', person: at.idOf('noor') },
    { type: 'settings', settings: { sets: ['base', 'dodge-city'], turnSeconds: 600, hints: false } },
    { type: 'settings', settings: { sets: ['no-such-set'] } },
    { type: 'settings', settings: { answerSeconds: 601 } },
    { type: 'pause', on: true },
    { type: 'end-game' },
    { type: 'set-address', address: '127.0.0.1' },
    { type: 'set-address', address: 'elsewhere' },
    { type: 'show', showing: 'how-to-play' },
    { type: 'show', showing: null },
    { type: 'steer', paused: true },
    { type: 'dismiss-notices' },
    { type: 'grant-host', person: at.idOf('mei'), on: true },
  )
  await at.send(
    'mei',
    { type: 'add-bot' },
    { type: 'grant-host', person: at.idOf('mei'), on: false },
    { type: 'start' },
  )
}

async function dealing(at: Recorder): Promise<void> {
  await at.send('laptop', { type: 'start' }, { type: 'start' }, { type: 'add-bot' })
  await at.send('noor', { type: 'join', name: '小美' })
  const bot = at.session.client('tv').room?.seats.find(({ bot }) => bot)?.id
  await at.send('noor', { type: 'claim', person: bot }, { type: 'claim', person: null }, { type: 'claim', person: bot })
  await at.answerClaim(true)
  await at.send('tom', { type: 'leave' })
  await at.send('laptop', { type: 'end-game' })
}

/** From an empty table: everything that can be said before a game, and a deal with bots. */
export async function lobbyStory(at: Recorder): Promise<void> {
  await at.connect('tv')
  await at.connect('laptop')
  for (const chapter of [badMessages, routes, joining, commands, dealing]) await chapter(at)
}
