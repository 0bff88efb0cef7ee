import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, join, resolve } from 'node:path'
import { minifyPath } from './minify-path'

const json = JSON.stringify
const COLLECTION = createRequire(resolve('package.json')).resolve('@iconify-json/game-icons/icons.json')

/** Both `icons.json` (artist to icons) and `aliases.json` (id to other names) are lists by name, and optional. */
const readLists = (file: string): Record<string, string[]> =>
  existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {}

const camelCase = (name: string) => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())

export function artFiles(folders: string[]): Record<string, string> {
  const { icons } = JSON.parse(readFileSync(COLLECTION, 'utf8')) as { icons: Record<string, { body: string }> }
  const artists = new Set<string>()

  function iconsIn(file: string, keyOf: (name: string) => string): string {
    const entries = Object.entries(readLists(file)).flatMap(([artist, names]) => {
      artists.add(artist)
      return names.map((name) => {
        const path = icons[name]?.body.match(/ d="([^"]+)"/)?.[1]
        if (!path) throw new Error(`${file}: game-icons has no icon called "${name}".`)
        return [keyOf(name), { grid: 512, parts: [minifyPath(path)] }]
      })
    })
    return `export default ${json(Object.fromEntries(entries))}`
  }

  const [first = '', ...later] = folders
  const artIn = (folder: string) => json(resolve(folder, 'art'))
  const aliases = Object.assign({}, ...folders.map((folder) => readLists(join(folder, 'aliases.json'))))
  return {
    'app-icons.ts': iconsIn('resources/art/icons.json', (name) => name),
    ...Object.fromEntries(
      folders.map((folder) => [`icons/${basename(folder)}.ts`, iconsIn(join(folder, 'art/icons.json'), camelCase)]),
    ),
    'artists.ts': `export default ${json([...artists])}`,
    'aliases.ts': `export default ${json(aliases)} as Record<string, string[]>`,
    'first-art.ts': `export { default } from ${artIn(first)}`,
    'later-art.ts': `export default { ${later.map((folder) => `'${basename(folder)}': () => import(${artIn(folder)})`)} }`,
  }
}
