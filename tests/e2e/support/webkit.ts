import { expect } from '@playwright/test'
import { spawn } from 'node:child_process'
import { ownPort } from '../../../scripts/hosting/own-port'

/** Safari's engine, as WebKitGTK builds it. Playwright cannot drive that, so this speaks a little WebDriver. */
export async function withWebKit(use: (browser: ReturnType<typeof sessionAt>) => Promise<void>) {
  const port = await ownPort()
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' })
  const url = `http://127.0.0.1:${port}`
  try {
    await expect(() => command('GET', `${url}/status`)).toPass()
    const { sessionId } = await command('POST', `${url}/session`, { capabilities: {} })
    const session = `${url}/session/${sessionId}`
    await use(sessionAt(session)).finally(() => command('DELETE', session))
  } finally {
    driver.kill()
  }
}

async function command(method: string, url: string, body?: object) {
  const { value } = await (await fetch(url, { method, body: body && JSON.stringify(body) })).json()
  if (value?.error) throw new Error(`${value.error}: ${value.message}`)
  return value
}

function sessionAt(session: string) {
  const post = (path: string, body: object) => command('POST', `${session}/${path}`, body)
  const act = (type: string, actions: object[]) => post('actions', { actions: [{ type, id: type, actions }] })
  return {
    resize: (width: number, height: number) => post('window/rect', { width, height }),
    goto: (url: string) => post('url', { url }),
    evaluate: (script: () => unknown) => post('execute/sync', { script: `return (${script})()`, args: [] }),
    type: (keys: string) =>
      act(
        'key',
        [...keys].flatMap((value) => [
          { type: 'keyDown', value },
          { type: 'keyUp', value },
        ]),
      ),
    click: ({ x, y }: { x: number; y: number }) =>
      act('pointer', [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ]),
  }
}
