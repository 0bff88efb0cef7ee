import { app, session, type Session, type WebPreferences } from 'electron'

const HARMLESS_PERMISSIONS = ['fullscreen', 'clipboard-sanitized-write']

export const SANDBOXED: WebPreferences = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
}

/** Where a host's pages live, this machine's or another's. The launcher's own scheme does not exist there. */
export const tableSession = (): Session => session.fromPartition('persist:tables')

/** Unlike `URL.origin`, this also tells apart schemes of our own. */
export function originOf(url: string): string {
  const { protocol, host } = new URL(url)
  return `${protocol}//${host}`
}

function restrict(pages: Session): Promise<void> {
  pages.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(HARMLESS_PERMISSIONS.includes(permission)),
  )
  pages.setPermissionCheckHandler((_contents, permission) => HARMLESS_PERMISSIONS.includes(permission))
  // Otherwise Chromium fetches dictionaries from the internet.
  pages.setSpellCheckerLanguages([])
  // A proxy cannot reach a laptop on the sofa.
  return pages.setProxy({ mode: 'direct' })
}

/** Every page stays on the origin that it was opened at, opens no window, and is granted nothing that matters. */
export async function lockDown(): Promise<void> {
  app.on('web-contents-created', (_event, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.on('will-redirect', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      if (originOf(event.url) !== originOf(contents.getURL())) event.preventDefault()
    })
    // A page cannot keep its window from closing.
    contents.on('will-prevent-unload', (event) => event.preventDefault())
  })
  await Promise.all([session.defaultSession, tableSession()].map(restrict))
}
