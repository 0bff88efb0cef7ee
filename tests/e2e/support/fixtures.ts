/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from the pattern, even when it has none. */
import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test'
import type { Language } from '../../../shared/protocol'
import { startTestHost, type TestHost, type TestHostOptions } from '../../support/host'
import { skipGuards } from './guards'
import { PARTY_HOST } from './launch'
import { watchForFaults } from './watch'
import { Wifi } from './wifi'

export interface PageOptions {
  language?: Language
  /** What the device remembers already, by the keys of `remembered`. */
  storage?: Record<string, unknown>
  path?: string
  /** Motion is reduced unless this is set. */
  motion?: boolean
  /** New controls take a tap at once unless this is set. */
  guards?: boolean
  /** Runs before the page is loaded. */
  prepare?: (page: Page) => Promise<unknown>
}

export interface PhoneOptions extends PageOptions {
  seat?: number
  isHost?: boolean
  laptop?: boolean
}

export interface Fixtures {
  openHost(options?: TestHostOptions): Promise<TestHost>
  openPhone(host: Pick<TestHost, 'port' | 'tokens' | 'hostKey'>, options?: PhoneOptions): Promise<Page>
  openTable(host: Pick<TestHost, 'port'>, options?: PageOptions): Promise<Page>
}

type OpenPage = (port: number, device: BrowserContextOptions, options: PageOptions) => Promise<Page>

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true }
const LAPTOP = { viewport: { width: 1280, height: 800 } }
const TV = { viewport: { width: 1920, height: 1080 } }
const LOCALES: Partial<Record<Language, string>> = { en: 'en-GB', it: 'it-IT', 'zh-Hant': 'zh-TW', 'zh-Hans': 'zh-CN' }

function seedStorage(storage: Record<string, unknown>) {
  if (location.protocol !== 'http:' || localStorage.length > 0) return
  for (const [key, value] of Object.entries(storage)) {
    localStorage.setItem(`sundown.${key}`, typeof value === 'string' ? value : JSON.stringify(value))
  }
}

export const test = base.extend<Fixtures & { openPage: OpenPage; openWifi(host: TestHost): Promise<Wifi> }>({
  openHost: async ({}, use) => {
    const hosts: TestHost[] = []
    await use(async (options) => {
      const host = await startTestHost(options)
      hosts.push(host)
      return host
    })
    await Promise.all(hosts.map((host) => host.close()))
  },

  openWifi: async ({}, use) => {
    const networks: Wifi[] = []
    await use(async (host) => networks[networks.push(await Wifi.to(host.port)) - 1])
    for (const wifi of networks) wifi.close()
  },

  openPage: async ({ browser }, use) => {
    const pages: Page[] = []
    const faults = new Set<string>()
    await use(async (port, device, { language = 'en', storage = {}, path = '/', motion, guards, prepare }) => {
      const baseURL = `http://${PARTY_HOST}:${port}`
      const reducedMotion = motion ? 'no-preference' : 'reduce'
      const context = await browser.newContext({
        ...device,
        baseURL,
        locale: LOCALES[language] ?? language,
        reducedMotion,
      })
      await watchForFaults(context, baseURL, (fault) => faults.add(fault))
      if (Object.keys(storage).length > 0) await context.addInitScript(seedStorage, storage)
      const page = await context.newPage()
      pages.push(page)
      await prepare?.(page)
      if (!guards) await page.addInitScript(skipGuards)
      await page.goto(path)
      expect(await page.evaluate(() => isSecureContext), 'a LAN address is an insecure origin').toBe(false)
      return page
    })
    await Promise.all(pages.map((page) => page.context().close()))
    expect([...faults], 'faults on the pages').toEqual([])
  },

  openPhone: ({ openPage }, use) =>
    use((host, { seat, isHost, laptop, path = '/', ...options } = {}) =>
      openPage(host.port, laptop ? LAPTOP : PHONE, {
        ...options,
        path: isHost ? `${path}#host=${host.hostKey}` : path,
        storage: seat === undefined ? options.storage : { token: host.tokens[seat], ...options.storage },
      }),
    ),

  openTable: ({ openPage }, use) => use((host, options) => openPage(host.port, TV, { path: '/table', ...options })),
})

export { expect }
