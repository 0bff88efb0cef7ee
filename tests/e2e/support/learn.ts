import type { Page } from '@playwright/test'
import type { TestHost } from '../../support/host'
import type { Translate } from './text'

export async function openFromMenu(page: Page, t: Translate, item: 'reference' | 'howToPlay' | 'credits') {
  await page.getByRole('button', { name: t('room.menu.title'), exact: true }).tap()
  await page
    .getByRole('dialog')
    .getByRole('button', { name: t(`room.menu.${item}`), exact: true })
    .tap()
  const sheet = page.getByRole('dialog', { name: t(item === 'howToPlay' ? 'learn.howToPlay' : `learn.${item}.title`) })
  await sheet.waitFor()
  return sheet
}

export const showHowToPlay = (host: TestHost) => host.host.command({ type: 'show', showing: 'how-to-play' })
