import { LIMITS } from '@shared/protocol'
import { SEASON_FILE_NAME, seasonCsv } from '@shared/season'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { downloadKey, isDownloadKey, isHostKey } from '../room/host-key'
import type { Room } from '../room/room'
import { replyJson, replyText } from '../server/reply'
import { bearerOf, queryOf } from '../server/request'
import type { SeasonBook } from './season-book'
import type { SeasonShow } from './season-show'

export const SEASON_PATHS = ['/season', '/season.csv']
export type SeasonRoutes = (request: IncomingMessage, response: ServerResponse, path: string) => Promise<void>

/** No game has such an id, so the key opens nothing else. */
const CSV = 'season.csv'

/** The season takes the host's key, except that anyone may read what is on the TV. */
export function seasonRoutes(room: Room, book: SeasonBook, show: SeasonShow): SeasonRoutes {
  async function download(response: ServerResponse): Promise<void> {
    const csv = seasonCsv(await book.report(Infinity))
    response.writeHead(200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${SEASON_FILE_NAME}"`,
      'Cache-Control': 'no-store',
    })
    response.end(csv)
  }

  async function changeNames(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const isSmall = Number(request.headers['content-length']) <= LIMITS.messageBytes
    const refusal = await book.changeNames(isSmall ? await json(request).catch(() => undefined) : undefined)
    if (refusal) return replyJson(response, 422, JSON.stringify({ refusal }))
    show.noteChange()
    replyText(response, 204)
  }

  return async (request, response, path) => {
    const { method } = request
    const isCsv = path === `/${CSV}`
    const hasKey = isHostKey(room.state, bearerOf(request))
    const linkKey = queryOf(request).get('download') ?? ''
    const isOpen = method === 'GET' && (isCsv ? isDownloadKey(room.state, CSV, linkKey) : show.current)
    if (!hasKey && !isOpen) return replyText(response, 403)
    if (room.isPlaying) return replyText(response, 409)

    if (method === 'POST' && !isCsv) return changeNames(request, response)
    if (method !== 'GET') return replyText(response, 405)
    if (isCsv) return download(response)
    const link = hasKey ? `/${CSV}?download=${downloadKey(room.state, CSV)}` : undefined
    replyJson(response, 200, JSON.stringify({ ...(await book.report()), download: link }))
  }
}
