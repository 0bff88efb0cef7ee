import { expect, type Page } from '@playwright/test'
import type { Language } from '../../../shared/protocol'
import { NAMES, type TestHost, type TestHostOptions } from '../../support/host'
import type { Fixtures, PageOptions } from './fixtures'
import { settle } from './layout'
import { translator, type Translate } from './text'

/** One entry of the gallery: a state of the table, and whose screen shows it. */
export interface Screen extends Omit<TestHostOptions, 'deal'>, Pick<PageOptions, 'storage' | 'path' | 'prepare'> {
  name: string
  /** A seat, the TV, a latecomer, a visitor with no name yet, or a host with no seat. */
  viewer: number | 'table' | 'watcher' | 'stranger' | 'host'
  isHost?: boolean
  /** Without a position: a lobby with this many seats taken. */
  players?: number
  /** Deals a game to that lobby; a number is its seed. */
  deal?: boolean | number
  /** The seats whose phones are not connected. */
  away?: number[]
  /** The bots stand still, as when the laptop sleeps, which no screen shows. */
  isAsleep?: boolean
  /** Played while the page is open, so that it takes them as news. */
  liveSteps?: string[]
  act?(scene: { page: Page; t: Translate; host: TestHost }): Promise<unknown>
}

const PHONE_SIZES = ['390x664', '320x568', '568x320', '844x390', '1280x800']
const TV_SIZES = ['1920x1080', '1280x720', '1024x768', '3840x2160']
const WATCHER_TOKEN = 'a-latecomer-in-the-gallery'

/** The first is the size at which the page opens. */
export const sizesOf = ({ viewer }: Screen) => (viewer === 'table' ? TV_SIZES : PHONE_SIZES)

const loaded = (page: Page) => expect(page.locator('#app:not(:empty):not(:has([aria-busy=true]))')).toBeAttached()

/** Another size can call for a layout that has yet to be downloaded. */
export async function resize(page: Page, size: string) {
  const [width, height] = size.split('x').map(Number)
  await page.setViewportSize({ width, height })
  await settle(page)
  await loaded(page)
}

export async function openScreen(screen: Screen, language: Language, { openHost, openPhone, openTable }: Fixtures) {
  const { viewer, position, players, names = NAMES, deal, storage, path, prepare } = screen
  const host = await openHost({
    ...screen,
    name: 'Game night',
    names: names.slice(0, position?.players ?? position?.seats.length ?? players ?? 0),
    deal: deal === true ? 1 : deal || undefined,
  })
  if (screen.isAsleep) host.host.suspend()
  for (const seat of host.tokens.keys()) {
    if (![viewer, ...(screen.bots ?? []), ...(screen.away ?? [])].includes(seat)) await host.connect({ seat })
  }
  if (viewer === 'watcher') {
    const latecomer = await host.connect({ token: WATCHER_TOKEN })
    await latecomer.send({ type: 'join', name: 'Noor' })
  }

  const options = { language, storage, prepare, ...(path && { path }) }
  const page = await (viewer === 'table'
    ? openTable(host, options)
    : openPhone(host, {
        ...options,
        seat: typeof viewer === 'number' ? viewer : undefined,
        isHost: screen.isHost ?? viewer === 'host',
        storage: viewer === 'watcher' ? { token: WATCHER_TOKEN, ...storage } : storage,
      }))
  await loaded(page)
  for (const step of screen.liveSteps ?? []) host.play(step)
  await screen.act?.({ page, t: translator(language), host })
  await loaded(page)
  return page
}

/** Changes the browser's language under an open page, which costs far less than opening another. */
export async function switchLanguage(page: Page, language: Language) {
  await page.evaluate((language) => {
    Object.defineProperty(navigator, 'languages', { value: [language], configurable: true })
    dispatchEvent(new Event('languagechange'))
  }, language)
  await expect(page.locator('html')).toHaveAttribute('lang', language)
}
