import { readdirSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, resolve } from 'node:path'
import type { Language } from '../../shared/protocol'
import { expect, test } from './support/fixtures'
import { openScreen, resize, sizesOf, switchLanguage, type Screen } from './support/gallery'
import { axeFaults, layoutFaults, settle } from './support/layout'

// `npm run screens` sets these.
const { SCREENS_FOLDER, SCREENS_LANGUAGES, SCREENS_SIZES } = process.env
const languages = (SCREENS_LANGUAGES ?? 'en,zh-Hant').split(',') as Language[]

const LISTS = resolve('tests/e2e/screens')

for (const file of readdirSync(LISTS)) {
  const screens: Screen[] = createRequire(`${LISTS}/`)(`./${file}`).default
  for (const screen of screens) {
    const name = `${basename(file, '.ts')}/${screen.name}`

    test(`${name} fits every size and passes axe`, async ({ openHost, openPhone, openTable }) => {
      const page = await openScreen(screen, languages[0], { openHost, openPhone, openTable })
      await settle(page)
      const faults = await axeFaults(page)
      for (const language of languages) {
        if (language !== languages[0]) await switchLanguage(page, language)
        for (const size of SCREENS_SIZES?.split(',') ?? sizesOf(screen)) {
          await resize(page, size)
          await settle(page)
          faults.push(...(await layoutFaults(page)).map((fault) => `${language} ${size}: ${fault}`))
          if (SCREENS_FOLDER) await page.screenshot({ path: `${SCREENS_FOLDER}/${name}.${language}.${size}.png` })
        }
      }
      expect(faults.length, faults.join('\n')).toBe(0)
    })
  }
}
