// The launcher is served from a scheme of its own: `file:` pages can read other files, and get no CSP header.
import { app, protocol } from 'electron'
import { readFile } from 'node:fs/promises'
import { extname, join, posix } from 'node:path'

const SCHEME = 'sundown'
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "font-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ')
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
}

const BUILD = join(app.getAppPath(), 'out')
export const RENDERER_DIR = join(BUILD, 'renderer')
export const PRELOAD = join(BUILD, 'preload/preload.js')

/** Set by `npm run dev`. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL
export const LAUNCHER_URL = DEV_SERVER ?? `${SCHEME}://app/`
export const NOTICES_URL = `${SCHEME}://app/notices`

const PAGES: Record<string, string> = {
  '/': join(RENDERER_DIR, 'index.html'),
  '/notices': join(BUILD, 'THIRD-PARTY-NOTICES.txt'),
}

async function serve(request: Request): Promise<Response> {
  const path = posix.normalize(new URL(request.url).pathname)
  const file = PAGES[path] ?? join(RENDERER_DIR, path)
  const headers = {
    'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
    'content-security-policy': POLICY,
  }
  return readFile(file).then(
    (content) => new Response(new Uint8Array(content), { headers }),
    () => new Response(null, { status: 404 }),
  )
}

/** Call it before the app is ready. */
export function registerAppScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }])
  app.once('ready', () => protocol.handle(SCHEME, serve))
}
