// Copies the icons named in resources/art/icon-artists.json out of the game-icons collection, minified.
import { icons } from '@iconify-json/game-icons'
import { writeFileSync } from 'node:fs'
import artists from '../../resources/art/icon-artists.json'
import { minifyPath } from './minify-path'

function pathOf(name: string): string {
  const path = icons.icons[name]?.body.match(/ d="([^"]+)"/)?.[1]
  if (!path) throw new Error(`game-icons has no icon called "${name}".`)
  return minifyPath(path)
}

const names = Object.values(artists).flat().sort()
const paths = Object.fromEntries(names.map((name) => [name, pathOf(name)]))
writeFileSync('resources/art/game-icons.json', `${JSON.stringify(paths, null, 2)}\n`)
console.log(`Wrote ${names.length} icons.`)
