import { DEFAULT_PORT, hostMismatch, type FoundTable } from '@shared/protocol'
import { get, type IncomingMessage } from 'node:http'
import * as v from 'valibot'
import { tableName } from '../room/names'
import { isLocalNetworkDenied } from './local-network'

const TIMEOUT_MS = 1500
const MOST_BYTES = 16 * 1024

/** Only `id`, `name` and `protocol` are asked of another version. */
const infoSchema = v.object({
  id: v.string(),
  name: v.pipe(v.string(), v.transform(tableName)),
  protocol: v.number(),
  players: v.fallback(v.number(), 0),
  maxSeats: v.fallback(v.number(), 0),
  playing: v.fallback(v.boolean(), false),
  locked: v.fallback(v.boolean(), false),
})

/** Reads an address as people type it: with or without `http://`, a port or a path, and in full-width characters. */
export function tableUrl(typed: string): string | undefined {
  const place = typed
    .normalize('NFKC')
    .trim()
    .replace(/^https?:\/\//i, '')
  try {
    const url = new URL(`http://${place}`)
    if (!/^[^/?#]*:\d+([/?#]|$)/.test(place)) url.port = String(DEFAULT_PORT)
    return `http://${url.hostname}:${url.port || 80}`
  } catch {
    return undefined
  }
}

async function fetchInfo(origin: string): Promise<unknown> {
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    get(`${origin}/info`, { agent: false, signal: AbortSignal.timeout(TIMEOUT_MS) }, resolve).on('error', reject)
  })
  let body = ''
  for await (const chunk of response.setEncoding('utf8')) {
    body += chunk
    if (body.length > MOST_BYTES) return undefined
  }
  return JSON.parse(body)
}

/** The table at an address. It is `unreachable` when nothing answers there, or something that is not Sundown. */
export async function probeTable(address: string): Promise<FoundTable | 'unreachable' | 'local-network'> {
  const url = tableUrl(address)
  if (!url) return 'unreachable'
  try {
    const info = v.parse(infoSchema, await fetchInfo(url))
    return { ...info, url, mismatch: hostMismatch(info.protocol) }
  } catch (error) {
    return isLocalNetworkDenied(error) ? 'local-network' : 'unreachable'
  }
}
