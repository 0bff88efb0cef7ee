import { buildSync } from 'esbuild'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export interface Bundle {
  file: string
  remove(): void
}

/** Builds a program into one file, so that it starts quickly and runs at the speed of the built app. */
export function bundle(entry: string): Bundle {
  const folder = mkdtempSync(join(tmpdir(), 'sundown-bundle-'))
  const file = join(folder, 'main', 'main.cjs')
  buildSync({ entryPoints: [entry], outfile: file, bundle: true, platform: 'node' })
  return { file, remove: () => rmSync(folder, { recursive: true, force: true }) }
}
