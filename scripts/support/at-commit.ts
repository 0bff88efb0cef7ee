import { buildSync } from 'esbuild'
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { temporaryFolder } from './temporary-folder'

/** The exports of some modules of `shared/` as they were at a commit, built from git. */
export function modulesAt<Exports>(commit: string, modules: string[]): Exports {
  const folder = temporaryFolder()
  try {
    const archive = execFileSync('git', ['archive', commit, 'shared'], { maxBuffer: Infinity, stdio: 'pipe' })
    execFileSync('tar', ['-x', '-C', folder], { input: archive })
    const outfile = join(folder, 'bundle.cjs')
    const contents = modules.map((name) => `export * from './shared/${name}'`).join('\n')
    const nodePaths = [resolve('node_modules')]
    // What is generated is not in git, so a later commit gets today's.
    const alias = { '@shared': join(folder, 'shared'), '@generated': resolve('.generated') }
    buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, platform: 'node', nodePaths, alias, outfile })
    return createRequire(outfile)(outfile) as Exports
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
