import { buildSync } from 'esbuild'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from './temporary-folder'

export interface Bundle {
  file: string
  remove(): void
}

/** Builds a program into one file, so that it starts quickly and runs at the speed of the built app. */
export function bundle(entry: string): Bundle {
  const folder = temporaryFolder()
  const file = join(folder, 'main', 'main.cjs')
  buildSync({ entryPoints: [entry], outfile: file, bundle: true, platform: 'node' })
  return { file, remove: () => rmSync(folder, { recursive: true, force: true }) }
}
