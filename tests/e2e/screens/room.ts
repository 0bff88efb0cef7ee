import { expect, type Page } from '@playwright/test'
import type { Screen } from '../support/gallery'
import { LONG_NAMES } from '../support/names'
import { enterName, fakeAddresses, FOUR_SEATS } from '../support/room'

const tap = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).tap()

async function openSheet(page: Page, ...buttons: string[]) {
  for (const name of buttons) await tap(page, name)
  await expect(page.getByRole('dialog')).toBeVisible()
}

export default [
  { name: 'name', viewer: 'stranger', players: 3 },
  {
    name: 'name-taken',
    viewer: 'stranger',
    position: FOUR_SEATS,
    async act({ page }) {
      await page.getByRole('textbox').fill('Tom')
      await page.keyboard.press('Enter')
      await expect(page.getByRole('alert')).toBeVisible()
    },
  },
  { name: 'guest-lobby', viewer: 1, players: 7, bots: [5, 6] },
  { name: 'guest-lobby-full', viewer: 2, players: 8, names: LONG_NAMES },
  { name: 'host-lobby', viewer: 'host', players: 5, bots: [4], away: [2] },
  { name: 'host-lobby-full', viewer: 0, isHost: true, players: 8, names: LONG_NAMES, bots: [7] },
  { name: 'host-invite', viewer: 'host', act: ({ page, t }) => tap(page, t('room.lobby.tabs.invite')) },
  { name: 'host-options', viewer: 'host', players: 3, act: ({ page, t }) => tap(page, t('room.lobby.tabs.settings')) },
  {
    name: 'trouble',
    viewer: 'host',
    act: ({ page, t }) => openSheet(page, t('room.lobby.tabs.invite'), t('room.invite.trouble')),
  },
  {
    name: 'host-menu',
    viewer: 0,
    isHost: true,
    position: FOUR_SEATS,
    act: ({ page, t }) => openSheet(page, t('room.menu.title')),
  },
  {
    name: 'manage-player',
    viewer: 'host',
    players: 4,
    names: LONG_NAMES,
    act: ({ page, t }) => openSheet(page, t('room.person.edit', { name: LONG_NAMES[2] })),
  },
  {
    name: 'who-plays',
    viewer: 0,
    isHost: true,
    players: 8,
    names: LONG_NAMES,
    away: [2, 3, 5],
    async act({ page, host, t }) {
      await host.connect({ token: host.host.seat('Noor') })
      await openSheet(page, t('room.lobby.start'))
    },
  },
  {
    name: 'manage-link-holder',
    viewer: 'host',
    players: 4,
    async act({ page, host, t }) {
      await host.connect({ seat: 1, host: true })
      await openSheet(page, t('room.person.edit', { name: 'Tom' }))
    },
  },
  {
    name: 'host-link',
    viewer: 'host',
    async act({ page, host, t }) {
      fakeAddresses(host, { 'Wi-Fi': '192.168.1.23' })
      await openSheet(page, t('room.lobby.tabs.invite'), t('room.invite.hostLink'))
    },
  },
  {
    name: 'host-name-taken',
    viewer: 'host',
    players: 3,
    async act({ page }) {
      await enterName(page, 'Tom')
      await expect(page.getByRole('alert')).toBeVisible()
    },
  },
  { name: 'guest-in-line', viewer: 'watcher', players: 8, names: LONG_NAMES },
  { name: 'latecomer', viewer: 'watcher', position: FOUR_SEATS },
  {
    name: 'paused-with-claim',
    viewer: 0,
    isHost: true,
    position: FOUR_SEATS,
    names: LONG_NAMES,
    away: [1],
    async act({ page, host, t }) {
      const newPhone = await host.connect({ token: 'a-new-phone-with-no-seat' })
      await newPhone.send({ type: 'claim', person: newPhone.room.seats[1].id })
      host.host.command({ type: 'pause', on: true })
      await expect(page.getByText(t('room.banner.paused'))).toBeVisible()
    },
  },
  {
    name: 'replaced',
    viewer: 1,
    players: 3,
    async act({ page, host }) {
      await host.connect({ seat: 1 })
      await expect(page.getByRole('alert')).toBeVisible()
    },
  },
] satisfies Screen[]
