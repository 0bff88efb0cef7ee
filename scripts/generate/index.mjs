// What follows from the sets' and the languages' folders is not committed. Every command that needs it calls this first.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { delimiter, join, resolve } from 'node:path'

const digest = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16)

const versionOf = (path) =>
  statSync(path).isDirectory()
    ? readdirSync(path).map((name) => [name, versionOf(join(path, name))])
    : statSync(path).mtimeMs

/** Runs a script that writes to `folder`, unless it has done so since its inputs last changed. */
function refresh(script, folder, inputs, args = []) {
  const stamp = join(folder, 'stamp')
  const version = digest([resolve(), ...['scripts/generate', 'package.json', ...inputs].map(versionOf)])
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === version) return
  const command = ['--import', 'tsx', `scripts/generate/${script}`, folder, ...args]
  if (spawnSync(process.execPath, command, { stdio: 'inherit' }).status !== 0) throw new Error(`${script} failed.`)
  writeFileSync(stamp, version)
}

/** Facts, icons and compiled text. It returns the import aliases for Vite, which tsconfig.json repeats for other tools. */
export function generate() {
  const extraSets = (process.env.SUNDOWN_EXTRA_SETS ?? '').split(delimiter).filter(Boolean)
  // A folder of its own, since other tests are using the usual one.
  const folder = resolve('.generated', extraSets.length > 0 ? `with-${digest(extraSets)}` : '')
  refresh('sources.ts', folder, ['shared', 'renderer/i18n', 'resources/art', ...extraSets], extraSets)
  return {
    '@generated': folder,
    '@shared/sets/extra-sets': join(folder, 'extra-sets.ts'),
    '@shared': resolve('shared'),
  }
}

export function generateFonts() {
  const folder = resolve('.generated/fonts')
  refresh('fonts.ts', folder, [])
  return { '@generated-fonts': folder }
}
