import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { temporaryFolder } from '../../scripts/support/temporary-folder'

/** For the rest of a test, git sees a repository with one commit for each version of a file. */
export function repositoryOf(file, versions) {
  const folder = temporaryFolder()
  vi.stubEnv('GIT_DIR', join(folder, '.git'))
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(folder, { recursive: true })
  })
  const git = (...words) =>
    execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@b', ...words], { cwd: folder })
  mkdirSync(dirname(join(folder, file)), { recursive: true })
  git('init', '-q')
  for (const text of versions) {
    writeFileSync(join(folder, file), text)
    git('add', file)
    git('commit', '-qm', 'A version')
  }
}
