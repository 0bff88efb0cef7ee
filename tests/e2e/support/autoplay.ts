import type { Page } from '@playwright/test'
import { skipGuards } from './guards'

/**
 * Where a reckless player would tap next: a point, 'over' when the game has ended, or null while there is nothing to
 * do. It runs inside the page and reads only the DOM, so any driver can use it: `return (${nextTap})()`.
 */
export function nextTap(): { x: number; y: number } | 'over' | null {
  const screen = document.querySelector<HTMLElement>('[data-scene]')
  if (screen?.dataset.scene === 'end') return 'over'
  if (!screen?.dataset.asked || screen.dataset.busy) return null

  const dialog = [...document.querySelectorAll('dialog[open]')].pop()
  // Each page rolls the same dice on every run, so a seeded deal is played the same way.
  const [courage, patience, pick] = [1, 2, 3].map(
    () => (window.dice = ((window.dice ?? 7) * 48271) % 2147483647) / 2147483647,
  )
  // It attacks whenever it can and takes half of the hits that it could dodge, which keeps a game short.
  const brave = screen.dataset.asked !== 'dying' && courage < 0.5
  const wishes = ['insist', 'confirm', 'target', 'choice', 'pay', 'back', ...(brave ? ['pass'] : [])]
  let controls: Element[] = []
  for (const wish of [...wishes, 'answer', 'pass', 'cancel', 'card', 'end']) {
    controls = [...(dialog ?? screen).querySelectorAll(`[data-tap="${wish}"]`)]
    if (controls.length) break
  }
  // A card that can only be aimed at oneself stays lit for ever, so a turn sometimes ends with cards to spare.
  const end = screen.querySelector('[data-tap="end"]')
  if (end && controls[0]?.matches('[data-tap="cancel"]') && patience < 0.3) controls = [end]

  const control = controls[Math.floor(pick * controls.length)]
  if (!control || control.closest('[aria-disabled="true"]')) return null
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' })
  const { left, top, width, height } = control.getBoundingClientRect()
  const point = { x: left + width / 2, y: top + height / 2 }
  return control.contains(document.elementFromPoint(point.x, point.y)) ? point : null
}

/** Plays one player's screen to the end of the game with real taps, or clicks without a touch screen. Returns how many. */
export async function autoplay(page: Page): Promise<number> {
  await page.evaluate(skipGuards)
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0)
  for (let taps = 0; ; taps++) {
    const next =
      (await page.evaluate(nextTap)) ??
      (await (await page.waitForFunction(nextTap, undefined, { polling: 25, timeout: 0 })).jsonValue())
    if (!next || next === 'over') return taps
    await (touch ? page.touchscreen.tap(next.x, next.y) : page.mouse.click(next.x, next.y))
  }
}
