import type { Page } from '@playwright/test'

/** Stops the page's longer timers for good once `selector` matches, so that a moment on stage can be looked at. */
export const holdStageAt = (page: Page, selector: string) =>
  page.evaluate((selector) => {
    const later = window.setTimeout
    let isHeld = false
    new MutationObserver(() => (isHeld ||= !!document.querySelector(selector))).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
    })
    Object.assign(window, {
      setTimeout: (action: () => void, ms = 0) => later(() => (ms < 100 || !isHeld) && action(), ms),
    })
  }, selector)
