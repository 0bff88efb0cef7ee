import type { Page } from '@playwright/test'
import type { TestHost } from '../../support/host'

/** Makes everyone's pick, which opens the game. */
export function pickForAll(host: TestHost) {
  for (const seat of host.view().waiting) host.move(seat, host.view(seat).me.prompt.actions[0])
}

/** Keeps a page's staging at the beat that comes next, by never ending a long one. */
export const freezeLongBeats = (page: Page) =>
  page.addInitScript(() => {
    const wait = window.setTimeout
    Object.assign(window, {
      setTimeout(action: () => void, ms?: number, ...values: unknown[]) {
        return ms === 4200 ? 0 : wait(action, ms, ...values)
      },
    })
  })
