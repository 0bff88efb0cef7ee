import type { IncomingHttpHeaders } from 'node:http'
import { isIP } from 'node:net'
import { hostname } from 'node:os'

const HOST_HEADER = /^(?:\[([\da-f:.]+)\]|([\w.-]+?)\.?)(?::\d{1,5})?$/

/** A name that anyone could point at this machine is refused, or a web page could reach the table by DNS rebinding. */
function isOwnName(host: string): boolean {
  const [, ipv6, name = ipv6 ?? ''] = HOST_HEADER.exec(host) ?? []
  return isIP(name) !== 0 || name === 'localhost' || name.endsWith('.local') || name === hostname().toLowerCase()
}

/** Whether a request was meant for this host and, if a page sent it, that page is ours. */
export function isFromOwnPage({ host = '', origin }: IncomingHttpHeaders): boolean {
  return isOwnName(host.toLowerCase()) && (origin === undefined || origin === `http://${host.toLowerCase()}`)
}
