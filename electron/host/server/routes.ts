import type { TableInfo } from '@shared/protocol'
import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import type { Replays } from '../evening/routes'
import type { Log } from '../log'
import { SEASON_PATHS, type SeasonRoutes } from '../season/routes'
import type { Gate } from './gate'
import { longPolls } from './long-poll'
import { isFromOwnPage } from './origin'
import type { Pages } from './pages'
import { replyJson, replyText } from './reply'
import { webSockets } from './web-sockets'

export interface Routes {
  gate: Gate
  pages: Pages
  replays: Replays
  season: SeasonRoutes
  info(): TableInfo
  log: Log
}

const FOREIGN = 'Sundown answers only to its own address and its own pages.'
const pathOf = ({ url = '' }: IncomingMessage) => url.replace(/\?.*/s, '')

export function addRoutes(server: Server, { gate, pages, replays, season, info, log }: Routes): void {
  const upgrade = webSockets(gate)
  const poll = longPolls(gate)

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = pathOf(request)
    response.setHeader('X-Content-Type-Options', 'nosniff')
    if (!isFromOwnPage(request.headers)) return replyText(response, 403, FOREIGN)
    if (path === '/poll') return poll(request, response)
    if (path.startsWith('/poll/')) return poll(request, response, path.slice('/poll/'.length))
    if (/^\/replays(\/|$)/.test(path)) return replays(request, response, path.slice('/replays/'.length))
    if (SEASON_PATHS.includes(path)) return season(request, response, path)
    if (request.method !== 'GET' && request.method !== 'HEAD') return replyText(response, 405)
    if (path === '/info') return replyJson(response, 200, JSON.stringify(info()))
    pages(request, response, path)
  }

  server.on('request', (request, response) => {
    route(request, response).catch((error) => {
      log('A request failed', error)
      response.destroy()
    })
  })

  server.on('upgrade', (request, socket, head) => {
    const refusal = !isFromOwnPage(request.headers) ? '403 Forbidden' : pathOf(request) !== '/ws' && '404 Not Found'
    if (!refusal) return upgrade(request, socket, head)
    socket.on('error', () => {}).end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy())
  })

  server.on('error', (error) => log('The server failed to accept a connection', error))
}
