import type { Page } from '@playwright/test'
import { TYPEFACES } from '../../scripts/generate/typefaces'
import { expect, test } from './support/fixtures'
import { openFromMenu } from './support/learn'
import { card } from './support/player-screen'
import { FOUR_SEATS } from './support/room'
import { translator } from './support/text'

const t = translator()
const [first, ...others] = FOUR_SEATS.seats
const WITH_PUNCH = { sets: ['base', 'dodge-city'], seats: [{ ...first, hand: ['punch'] }, ...others] }
const TEXT = '**/en-dodge-city-*.js'

/** Keeps the set's text from the page until it is let through. */
function slowText() {
  let letThrough = () => {}
  let onAsked = () => {}
  const gate = new Promise<void>((resolve) => (letThrough = resolve))
  const asked = new Promise<void>((resolve) => (onAsked = resolve))
  const prepare = (page: Page) =>
    page.route(TEXT, async (route) => {
      onAsked()
      await gate
      await route.continue()
    })
  return { prepare, asked, letThrough }
}

test('A phone at a base table fetches another set only for the reference, which opens whole', async ({
  openHost,
  openPhone,
}) => {
  const text = slowText()
  let isAsked = false
  void text.asked.then(() => (isAsked = true))
  const phone = await openPhone(await openHost({ position: FOUR_SEATS }), { seat: 0, prepare: text.prepare })
  await expect(card(phone, 'bang')).toBeVisible()
  expect(isAsked).toBe(false)

  const opening = openFromMenu(phone, t, 'reference')
  await text.asked
  await expect(phone.getByRole('searchbox')).toHaveCount(0)
  text.letThrough()
  const sheet = await opening
  await sheet.getByRole('searchbox').fill('punch')
  await expect(sheet.getByText(t('card.punch.rules'))).toBeVisible()
})

test('A phone that joins a running game shows no card until its set has arrived', async ({ openHost, openPhone }) => {
  const text = slowText()
  const phone = await openPhone(await openHost({ position: WITH_PUNCH }), { seat: 0, prepare: text.prepare })
  await text.asked
  await expect(phone.getByText(t('room.connection.connecting'))).toBeVisible()
  text.letThrough()
  await expect(card(phone, 'punch')).toContainText('Punch')
})

test('A phone that lost a set on its way gets it by itself', async ({ openHost, openPhone }) => {
  const prepare = (page: Page) => page.route(TEXT, (route) => route.abort(), { times: 1 })
  const phone = await openPhone(await openHost({ position: WITH_PUNCH }), { seat: 0, prepare })
  await expect(card(phone, 'punch')).toContainText('Punch')
})

test('A name in extended Latin is drawn in the bundled fonts', async ({ openHost, openPhone }) => {
  const phone = await openPhone(await openHost({ names: ['Łucja Dvořák', 'Nguyễn Œ ¡'] }), { seat: 0 })
  await expect(phone.locator('li bdi')).toHaveCount(2)
  const widthsOver = (family: string) =>
    phone.evaluate(async (family) => {
      const letters = 'ŁřáŒ¡şőễ'
      await document.fonts.load(`40px '${family}'`, letters)
      const pen = document.createElement('canvas').getContext('2d')
      return ['monospace', 'serif'].map((fallback) => {
        pen.font = `40px '${family}', ${fallback}`
        return pen.measureText(letters).width
      })
    }, family)
  // Names are set in the other two faces.
  for (const { family } of [TYPEFACES.slab, TYPEFACES.text])
    expect(new Set(await widthsOver(family)).size, family).toBe(1)
  expect(new Set(await widthsOver('No Such Font')).size).toBe(2)
})
