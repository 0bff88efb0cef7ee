import type { Page } from '@playwright/test'
import { REVEAL_MS } from '../../../shared/protocol'
import type { TestHost } from '../../support/host'

/** Makes everyone's pick, which opens the game. */
export function pickForAll(host: TestHost) {
  for (const seat of host.view().waiting) host.move(seat, host.view(seat).me.prompt.actions[0])
}

/** Keeps a TV at the reveal of a rule, by never ending its beat. */
export const freezeAtReveal = (page: Page) =>
  page.addInitScript((revealMs) => {
    const wait = window.setTimeout
    Object.assign(window, {
      setTimeout(action: () => void, ms?: number, ...values: unknown[]) {
        return ms === revealMs ? 0 : wait(action, ms, ...values)
      },
    })
  }, REVEAL_MS)
