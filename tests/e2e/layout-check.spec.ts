import { expect, test } from '@playwright/test'
import { axeFaults, layoutFaults } from './support/layout'

const at = (left: number) => `style="position: absolute; top: 20px; left: ${left}px"`
const narrow = (overflow: string) =>
  `<p style="width: 30px; white-space: nowrap; overflow: ${overflow}">Far too long</p>`

const effect = (left: number, depth: number) =>
  `<div data-effects style="position: absolute; z-index: ${depth}; top: 0; left: ${left}px; pointer-events: none">
    <svg width="300" height="90"><circle cx="30" cy="45" r="30" /></svg>
  </div>`

const CASES = {
  [`<p ${at(0)}>Name</p>${effect(0, 1)}`]: ['text "Name" is covered by an effect'],
  [`<p ${at(0)}>Name</p>${effect(0, -1)}`]: [],
  [`<p ${at(100)}>Name</p>${effect(0, 1)}`]: [],
  '<main class="player-screen" style="font-size: 12px">Small</main>': ['text "Small" is under 13 px'],
  '<p>Fine</p><button>Also fine</button>': [],
  '<div style="height: 200vh"></div>': [expect.stringContaining('the page scrolls')],
  [narrow('hidden')]: ['text "Far too long" is cut off'],
  [narrow('auto')]: [],
  [`<p ${at(-20)}>Outside</p>`]: ['text "Outside" is off the screen'],
  [`<p ${at(0)}>Under</p><p ${at(9)}>Over</p>`]: ['text "Under" overlaps text "Over"'],
  [`<input aria-label="A" ${at(0)}><input aria-label="B" ${at(9)}>`]: ['control "A" overlaps control "B"'],
  [`<div data-overlaps><p ${at(0)}>Under</p><p ${at(9)}>Over</p></div>`]: [],
}

test('The gallery’s checks find each kind of fault, and pass what is sound', async ({ page }) => {
  for (const [html, faults] of Object.entries(CASES)) {
    await page.setContent(`<!doctype html>${html}`)
    expect(await layoutFaults(page), html).toEqual(faults)
  }
  await page.setContent('<!doctype html><html lang="en"><title>Test</title><button></button>')
  expect(await axeFaults(page)).toEqual([expect.stringContaining('button-name')])
})
