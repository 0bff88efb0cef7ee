import { expect, type Page } from '@playwright/test'
import type { MessageKey, MessageValues } from '../../../renderer/i18n'
import type { TestHost } from '../../support/host'
import { card, seat } from './player-screen'
import { translator } from './text'

const t = translator()

/** Mei is to play. She may shoot as often as she likes, and Tom can dodge twice. */
export const FOUR_SEATS = {
  seats: [
    { role: 'sheriff', character: 'willy-the-kid', hand: ['bang', 'bang', 'stagecoach'] },
    { role: 'outlaw', character: 'rose-doolan', hand: ['missed', 'missed'] },
    { role: 'outlaw', character: 'vulture-sam' },
    { role: 'renegade', character: 'black-jack' },
  ],
}

/** These find things by their English text. */
export const button = (page: Page, key: MessageKey, values?: MessageValues) =>
  page.getByRole('button', { name: t(key, values), exact: true })
export const toggle = (page: Page, key: MessageKey) => page.getByRole('switch', { name: t(key), exact: true })
export const text = (page: Page, key: MessageKey, values?: MessageValues) => page.getByText(t(key, values))

/** Opens folds of the host's options. */
export async function unfold(page: Page, ...keys: MessageKey[]) {
  for (const key of keys)
    await page
      .getByRole('button', { name: t(key), expanded: false })
      .last()
      .click()
}

export async function press(page: Page, ...keys: MessageKey[]) {
  for (const key of keys) await button(page, key).last().click()
}

export async function enterName(page: Page, name: string) {
  await page.getByRole('textbox').fill(name)
  await page.keyboard.press('Enter')
}

/** The names on the tickets of a lobby, in order. */
export const seatedNames = (page: Page) => page.locator('li bdi')

export const expectAsked = (page: Page, kind: string) => expect(page.locator(`[data-asked=${kind}]`)).toBeVisible()

export async function shoot(page: Page, target: number) {
  await card(page, 'bang').click()
  await seat(page, target).click()
}

export async function lookAtRole(page: Page) {
  const intro = page.locator('[data-role-intro]')
  await intro.locator('[data-tap=card]').click()
  await intro.locator('[data-tap=confirm]').click()
  await expect(intro).toBeHidden()
}

export async function pickCharacter(page: Page) {
  await lookAtRole(page)
  await page.locator('[data-tap=card]').first().click()
  await page.locator('[data-tap=confirm]').click()
  await expect(page.locator('[data-scene=pick]')).toBeHidden()
}

/** Changes the addresses that the host shows, by adapter. It goes on listening on loopback alone. */
export function fakeAddresses({ host: { room } }: TestHost, adapters: Record<string, string>) {
  const addresses = Object.entries(adapters).map(([adapter, address]) => ({ adapter, address }))
  Object.assign(room.network, { addresses, look: () => addresses })
  room.publish()
}
