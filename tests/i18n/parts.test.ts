import { existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { appTexts } from '../../scripts/generate/catalogues'
import { partOf } from '../../scripts/generate/text-parts'

/** The modules that a phone may run before any `lazy` component has brought the `later` text. */
function earlyModules(): Map<string, string> {
  const sources = new Map<string, string>()
  function visit(path: string): void {
    const file = [path, `${path}.ts`, `${path}/index.ts`].find((one) => existsSync(one) && statSync(one).isFile())
    if (!file || sources.has(file) || /(Launcher|Table)App\.vue$/.test(file)) return
    const source = readFileSync(file, 'utf8')
    sources.set(file, source)
    const early = source.replace(/\blazy(WithEverySet)?\([^]*?import\(.*/g, '').replace(/^import type .*/gm, '')
    for (const [, next] of early.matchAll(/(?:from |import\()'(\.[^']+)'/g)) visit(join(dirname(file), next))
  }
  visit('renderer/main.ts')
  return sources
}

test('No screen on the way to a first hand says anything whose text comes later', () => {
  const later = Object.keys(appTexts('en')).filter((key) => partOf(key) === 'later')
  const modules = earlyModules()
  const faults = [...modules].flatMap(([file, source]) => {
    // A whole key, or its beginning up to a placeholder. Names.ts offers a role's rules, which only sheets ask for.
    const named = [...source.matchAll(/['`]([a-z]+\.[\w.-]*)(\$?)/g)].filter(([, start]) => start !== 'role.')
    const isNamed = (key: string) => named.some(([, start, open]) => (open ? key.startsWith(start) : key === start))
    return later.filter(isNamed).map((key) => `${file}: ${key}`)
  })
  expect([...modules.keys()]).toContain(join('renderer/player/PlayerScreen.vue'))
  expect(faults).toEqual([])
})
