import { request as forward, type IncomingMessage, type ServerResponse } from 'node:http'
import sirv from 'sirv'
import { replyText } from './reply'

export type Pages = (request: IncomingMessage, response: ServerResponse, path: string) => void

const APP_ROUTES = ['/', '/table']
/** No dot files, no escapes, no way up. */
const PLAIN_PATH = /^(\/[\w@~-][\w@~.-]*)+$/
/** A policy does nothing on these, and a phone fetches dozens. */
const NEVER_A_DOCUMENT = /\.(js|css|woff2)$/

/** Older Safari does not count `ws:` as 'self'. There is no upgrade-insecure-requests, because a LAN has no TLS. */
const contentPolicy = (host = '') =>
  [
    "default-src 'self'",
    `connect-src 'self' ws://${host}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ')

/** Serves the built app and nothing else. */
export function builtPages(rendererDir: string): Pages {
  // `dev` looks each file up when it is asked for, so building again under a running host does no harm.
  const options = { dev: true, gzip: true, brotli: true, extensions: [] }
  const [assets, others] = [sirv(rendererDir, options), sirv(rendererDir, { ...options, etag: true })]
  return (request, response, path) => {
    if (path === '/table/') return void response.writeHead(308, { Location: '/table' }).end()
    request.url = APP_ROUTES.includes(path) ? '/index.html' : path
    if (!PLAIN_PATH.test(request.url)) return replyText(response, 404, 'Not found')
    // sirv throws on a range that runs backwards, and nothing here is large enough to need one.
    delete request.headers.range
    if (!NEVER_A_DOCUMENT.test(path)) response.setHeader('Content-Security-Policy', contentPolicy(request.headers.host))
    const isAsset = path.startsWith('/assets/')
    if (isAsset) response.setHeader('Cache-Control', 'max-age=31536000,immutable')
    const serve = isAsset ? assets : others
    serve(request, response, () => replyText(response, 404, 'Not found'))
  }
}

/** For `npm run dev`: the pages come from Vite. */
export function proxiedPages(devServer: string): Pages {
  const { hostname, port } = new URL(devServer)
  return ({ url: path, headers: { accept = '*/*' } }, response) => {
    forward({ hostname, port, path, headers: { accept } }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers))
    })
      .on('error', () => response.destroy())
      .end()
  }
}
