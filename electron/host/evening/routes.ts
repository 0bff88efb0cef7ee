import { MAX_REPLAY_BYTES, replayFileName, replayText, type GameRecord, type ReplayProblem } from '@shared/evening'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { downloadKey, isDownloadKey, isHostKey } from '../room/host-key'
import type { Room } from '../room/room'
import { replyJson, replyText } from '../server/reply'
import { bearerOf, queryOf } from '../server/request'
import type { Evening } from './evening'
import { readReplay } from './replay-file'
import type { Screenings } from './screenings'

export type Replays = (request: IncomingMessage, response: ServerResponse, id: string) => Promise<void>

const refuse = (response: ServerResponse, problem: ReplayProblem) => replyJson(response, 422, JSON.stringify(problem))

function replyReplay(response: ServerResponse, record: GameRecord, asFile: boolean): void {
  if (asFile)
    response.setHeader('Content-Disposition', `attachment; filename="${replayFileName(new Date(record.startedAt))}"`)
  replyJson(response, 200, replayText(record))
}

/** Keeps just enough of a body that is too large for the reader to say so. */
async function bodyOf(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request as AsyncIterable<Buffer>) {
    if (size <= MAX_REPLAY_BYTES) chunks.push(chunk)
    size += chunk.length
  }
  return Buffer.concat(chunks)
}

/** `/replays` and `/replays/ID`. The history is the laptop owner's, so it takes the host's key. */
export function replayRoutes(room: Room, evening: Evening, screenings: Screenings): Replays {
  function list(request: IncomingMessage, response: ServerResponse): void {
    const from = Number(/[?&]from=(\d{1,9})\b/.exec(request.url ?? '')?.[1] ?? 0)
    const { total, entries } = evening.history.page(from)
    const linked = entries.map((entry) =>
      'board' in entry
        ? { ...entry, download: `/replays/${entry.id}?download=${downloadKey(room.state, entry.id)}` }
        : entry,
    )
    replyJson(response, 200, JSON.stringify({ total, entries: linked }))
  }

  async function screenFile(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reading = readReplay(await bodyOf(request))
    if (!('record' in reading)) return refuse(response, reading)
    replyText(response, room.change(() => screenings.screenFile(reading.record)) ? 409 : 204)
  }

  function read(id: string, response: ServerResponse, asFile: boolean): void {
    const reading = evening.history.read(id)
    if ('record' in reading) replyReplay(response, reading.record, asFile)
    else refuse(response, reading)
  }

  return async (request, response, id) => {
    const { method } = request
    const download = queryOf(request).get('download')
    const asFile = download !== null
    const open = method === 'GET' && screenings.record(id)
    if (open) return replyReplay(response, open, asFile)
    const isLinked = method === 'GET' && id !== '' && asFile && isDownloadKey(room.state, id, download)
    if (!isLinked && !isHostKey(room.state, bearerOf(request))) return replyText(response, 403)
    if (room.isPlaying) return replyText(response, 409)

    if (method === 'GET') return id ? read(id, response, asFile) : list(request, response)
    if (method === 'POST' && !id) return screenFile(request, response)
    if (method !== 'DELETE' || !id) return replyText(response, 405)
    evening.history.remove(id)
    replyText(response, 204)
  }
}
