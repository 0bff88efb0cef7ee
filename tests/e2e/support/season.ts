import type { Page } from '@playwright/test'
import { translator } from './text'

export async function chooseMerge(page: Page, from: string, into: string, t = translator()) {
  await page.getByLabel(t('season.names.from')).selectOption(from)
  await page.getByLabel(t('season.names.into')).selectOption(into)
  await page.getByRole('button', { name: t('season.names.merge'), exact: true }).click()
}
