import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'

export interface Bundle {
  file: string
  remove(): void
}

/** Builds a program into one file, as the product is built: it then starts quickly and runs at its real speed. */
export async function bundle(entry: string): Promise<Bundle> {
  const { build } = await import('vite')
  const folder = mkdtempSync(join(tmpdir(), 'sundown-bundle-'))
  const outDir = join(folder, 'main')
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: { alias: { '@shared': resolve('shared') } },
    ssr: { noExternal: true },
    build: {
      ssr: entry,
      outDir,
      target: 'node18',
      rollupOptions: {
        external: ['bufferutil', 'utf-8-validate'],
        output: { format: 'cjs', entryFileNames: 'main.cjs' },
      },
    },
  })
  return { file: join(outDir, 'main.cjs'), remove: () => rmSync(folder, { recursive: true, force: true }) }
}
