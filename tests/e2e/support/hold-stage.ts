import type { Page } from '@playwright/test'

/** From now on, stops the page's longer timers while `selector` matches, so that a moment on stage can be looked at. */
export const holdStageAt = (page: Page, selector: string) =>
  page.evaluate((selector) => {
    const later = window.setTimeout
    Object.assign(window, {
      setTimeout: (action: () => void, ms = 0) =>
        later(() => (ms < 100 || !document.querySelector(selector)) && action(), ms),
    })
  }, selector)
