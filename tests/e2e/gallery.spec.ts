import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, resolve } from 'node:path'
import type { Language } from '../../shared/protocol'
import { expect, test } from './support/fixtures'
import { openScreen, resize, sizesOf, switchLanguage, type Screen } from './support/gallery'
import { axeFaults, layoutFaults, settle } from './support/layout'
import { LONG_NAMES } from './support/names'
import { wordFaults } from './support/words'

// `npm run screens` sets these.
const { SCREENS_FOLDER, SCREENS_LANGUAGES, SCREENS_SIZES } = process.env
const languages = (SCREENS_LANGUAGES ?? 'en,zh-Hant').split(',') as Language[]

const LISTS = resolve('tests/e2e/screens')

const isThorough = Boolean(SCREENS_FOLDER ?? process.env.SUNDOWN_THOROUGH)
/** A quick run opens one screen in so many, by lot. All of them would take a quarter of an hour of one core. */
const QUICK_SHARE = 3
const lotOf = (name: string) => createHash('sha256').update(name).digest().readUInt16BE()

/** A quick run takes the size that the page opens at, one more by lot, and the smallest in the other language. */
function sizesFor(name: string, screen: Screen, language: Language): string[] {
  const sizes = sizesOf(screen)
  if (isThorough) return sizes
  return language === languages[0] ? [sizes[0], sizes[2 + (lotOf(name) % (sizes.length - 2))]] : [sizes[1]]
}

for (const file of readdirSync(LISTS)) {
  const screens: Screen[] = createRequire(`${LISTS}/`)(`./${file}`).default
  for (const screen of screens) {
    const name = `${basename(file, '.ts')}/${screen.name}`
    if (!isThorough && Math.floor(lotOf(name) / 16) % QUICK_SHARE !== 0) continue

    test(`${name} fits and passes axe`, async ({ openHost, openPhone, openTable }) => {
      const typed = [...LONG_NAMES, ...(screen.names ?? [])]
      const page = await openScreen(screen, languages[0], { openHost, openPhone, openTable })
      await settle(page)
      const faults = await axeFaults(page)
      for (const language of languages) {
        if (language !== languages[0]) await switchLanguage(page, language)
        for (const size of SCREENS_SIZES?.split(',') ?? sizesFor(name, screen, language)) {
          await resize(page, size)
          await settle(page)
          const found = [...(await layoutFaults(page)), ...(await wordFaults(page, typed))]
          faults.push(...found.map((fault) => `${language} ${size}: ${fault}`))
          if (SCREENS_FOLDER) await page.screenshot({ path: `${SCREENS_FOLDER}/${name}.${language}.${size}.png` })
        }
      }
      expect(faults.length, faults.join('\n')).toBe(0)
    })
  }
}
