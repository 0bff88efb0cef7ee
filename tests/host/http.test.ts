import { LIMITS, PROTOCOL_VERSION } from '@shared/protocol'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer, get } from 'node:http'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { gunzipSync, gzipSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { probeTable, tableUrl } from '../../electron/host'
import { portsToTry } from '../../electron/host/server/ports'
import { fakeClock, folder, open } from './support'

/** A host with a small app, and a way to ask it for any path with any headers. */
async function serve(options = {}) {
  const root = folder()
  mkdirSync(join(root, 'app/assets'), { recursive: true })
  const files = {
    'app/index.html': 'the page',
    'app/assets/main-1a.js': 'the script',
    'app/assets/main-1a.js.gz': gzipSync('the script'),
    'app/.hidden': 'private',
    'app-private.txt': 'private',
  }
  for (const [name, content] of Object.entries(files)) writeFileSync(join(root, name), content)
  const table = await open({ rendererDir: join(root, 'app'), ...options })
  async function ask(path, headers = {}) {
    const [response] = await once(get({ host: '127.0.0.1', port: table.port, path, headers }), 'response')
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) }
  }
  return { table, ask }
}

async function otherServer(answer) {
  const server = createServer(answer).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close().closeAllConnections())
  await once(server, 'listening')
  return server.address().port
}

test('The app is served at / and /table, under a policy that keeps it to the host', async () => {
  const { table, ask } = await serve()
  for (const path of ['/', '/table', '/?lang=it']) {
    const { body, headers } = await ask(path)
    expect([String(body), headers['cache-control']]).toEqual(['the page', 'no-cache'])
    expect(headers['content-security-policy']).toContain(
      `default-src 'self'; connect-src 'self' ws://127.0.0.1:${table.port};`,
    )
    expect(headers['content-security-policy']).not.toContain('upgrade-insecure-requests')
  }
  expect((await ask('/table/')).headers.location).toBe('/table')
})

test('Files are sent compressed to a browser that can take it, and cached', async () => {
  const { ask } = await serve()
  const { body, headers } = await ask('/assets/main-1a.js', { 'accept-encoding': 'gzip, deflate' })
  expect(String(gunzipSync(body))).toBe('the script')
  expect([headers['content-type'], headers['cache-control']]).toEqual([
    'text/javascript',
    expect.stringContaining('immutable'),
  ])
  expect(String((await ask('/assets/main-1a.js', { range: 'bytes=5-2' })).body)).toBe('the script')
})

test('Nothing outside the built app is served', async () => {
  const { ask } = await serve()
  const up = ['/../', '/assets/../../', '/%2e%2e/', '/..%2f', '/..\\', '//../'].map((way) => `${way}app-private.txt`)
  for (const path of [...up, '/.hidden', '/assets', '/%00', '/%', '/assets/gone.js', '/ws']) {
    expect((await ask(path)).status, path).toBe(404)
  }
})

test('A foreign Host or Origin is refused, for pages, polls and sockets alike', async () => {
  const { table, ask } = await serve()
  const socketOpens = (headers) =>
    once(new WebSocket(`ws://127.0.0.1:${table.port}/ws`, { headers }), 'open').then(Boolean, () => false)
  for (const host of ['localhost:1', '192.168.1.5:7777', '[::1]:7777', 'party.local', hostname()]) {
    const headers = { host, origin: `http://${host.toLowerCase()}` }
    expect([(await ask('/', headers)).status, await socketOpens(headers)], host).toEqual([200, true])
  }
  const hosts = ['example.com', '127.0.0.1.example.com', 'a.local.example.com', 'example.com/.local', 'a.local; x']
  const origins = ['http://example.com', 'null', 'http://127.0.0.1:1']
  for (const headers of [...hosts.map((host) => ({ host })), ...origins.map((origin) => ({ origin }))]) {
    const statuses = await Promise.all(['/', '/info', '/poll'].map(async (path) => (await ask(path, headers)).status))
    expect([statuses, await socketOpens(headers)], JSON.stringify(headers)).toEqual([[403, 403, 403], false])
  }
})

test('A poll with nothing to tell is answered empty, and one that has ended is gone', async () => {
  const wait = fakeClock()
  const { table, ask } = await serve()
  const { id } = await (await fetch(`${table.url}/poll`, { method: 'POST' })).json()
  // The second poll ends the first, which shows that it is being held.
  const polls = [ask(`/poll/${id}`), ask(`/poll/${id}`)]
  await Promise.race(polls)
  await wait(LIMITS.pollMs)
  expect((await Promise.all(polls)).map(({ body }) => String(body))).toEqual(['[]', '[]'])
  await fetch(`${table.url}/poll/${id}`, { method: 'DELETE' })
  expect([(await ask(`/poll/${id}`)).status, (await ask('/poll/unknown')).status]).toEqual([410, 410])
})

test('In development the pages come from the dev server', async () => {
  const port = await otherServer(({ url }, response) => response.end(`dev ${url}`))
  const { ask } = await serve({ devServer: `http://127.0.0.1:${port}` })
  expect(String((await ask('/main.ts?t=1')).body)).toBe('dev /main.ts?t=1')
})

test('The port is the one asked for, else the saved one, else 7777 or the next free one', async () => {
  expect(portsToTry(8000, 7778)).toEqual([8000])
  expect(portsToTry(0, 7778)).toEqual([7778, 0])
  expect(portsToTry(undefined, undefined).slice(0, 2)).toEqual([7777, 7778])

  const table = await open()
  const squatter = createServer()
  onTestFinished(() => void squatter.close())
  await table.restart(() => once(squatter.listen(table.port, '127.0.0.1'), 'listening'))
  expect(table.host.port).not.toBe(table.port)
  expect((await table.connect()).room.name).toBe('Game night')
})

test('A typed address is probed, and a mismatch says which side to update', async () => {
  // Every server here answers, however long a busy machine takes to.
  const patience = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(new AbortController().signal)
  onTestFinished(() => patience.mockRestore())
  const table = await open({ names: ['Mei'], name: '週五'.repeat(30) })
  const found = { name: '週五'.repeat(20), url: table.url, players: 1, playing: false, mismatch: undefined }
  expect(await probeTable(` 127.0.0.1:${table.port}/table `)).toMatchObject(found)

  const answering = async (body) => probeTable(`127.0.0.1:${await otherServer((_, response) => response.end(body))}`)
  const version = (protocol) => answering(JSON.stringify({ id: 'x', name: 'Other', protocol }))
  expect((await version(PROTOCOL_VERSION + 1)).mismatch).toBe('update-guest')
  expect((await version(0)).mismatch).toBe('update-host')
  for (const body of ['<html>', '{}', ' '.repeat(100_000)]) expect(await answering(body)).toBe('unreachable')
})

test.each([
  ['192.168.1.5', 'http://192.168.1.5:7777'],
  ['１９２。１６８。１。５：８０００', 'http://192.168.1.5:8000'],
  ['HTTP://Laptop.local:80/#host=x', 'http://laptop.local:80'],
  ['two words', undefined],
  ['', undefined],
])('The typed address %j means %j', (typed, url) => expect(tableUrl(typed)).toBe(url))
