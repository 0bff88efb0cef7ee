import { expect, type Page } from '@playwright/test'
import { culpritAt } from '../../guide/newcomer'
import { FIRST_GAME } from '@shared/sets'

export const coach = (page: Page) => page.locator('[data-step]')

/** Taps the middle of whatever the coach points at, once the pointer has moved on from the last tap. */
async function tapPointer(page: Page, last?: string) {
  const pointer = page.locator('[data-pointer]')
  await expect(pointer).toBeVisible()
  if (last) await expect(pointer).not.toHaveAttribute('data-pointer', last)
  const anchor = await pointer.getAttribute('data-pointer')
  await page.locator(`[data-scene] ${anchor}`).first().click()
  return anchor
}

/** Plays by the coach's pointer and buttons alone, until the given step is showing. */
export async function followCoachTo(page: Page, last: string) {
  const ids = FIRST_GAME.steps.map(({ id }) => id)
  const from = ids.indexOf(await coach(page).getAttribute('data-step'))
  for (const { id, task, suspects, others } of FIRST_GAME.steps.slice(from, ids.indexOf(last))) {
    if (others) continue
    await expect(coach(page)).toHaveAttribute('data-step', id)
    if (!task)
      await coach(page)
        .getByRole('button')
        .nth(suspects?.indexOf(culpritAt(id)) ?? 0)
        .click()
    else if (task.verb === 'discard') {
      await page.locator('[data-scene] [data-card]').first().click()
      await tapPointer(page)
    } else {
      const first = await tapPointer(page)
      if (task.card && id !== 'dodge') await tapPointer(page, first)
    }
  }
  await expect(coach(page)).toHaveAttribute('data-step', last)
}
