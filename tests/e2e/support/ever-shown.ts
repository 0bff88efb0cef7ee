import type { Page } from '@playwright/test'

/**
 * For what goes away by itself, which a test on a busy machine could miss. From now on the page notes the label or text
 * of whatever matches `selector`. The function that is returned lists them, each once, without the isolates around names.
 */
export async function everShown(page: Page, selector: string): Promise<() => Promise<string[]>> {
  const shown = await page.evaluateHandle((selector) => {
    const shown = new Set<string>()
    new MutationObserver(() => {
      for (const { ariaLabel, textContent } of document.querySelectorAll(selector))
        shown.add((ariaLabel ?? textContent).replace(/\p{Cf}/gu, '').trim())
    }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true })
    return shown
  }, selector)
  return () => shown.evaluate((texts) => [...texts])
}
