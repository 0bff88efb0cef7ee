import { execFile } from 'node:child_process'
import { delimiter } from 'node:path'
import { promisify } from 'node:util'
import { temporaryFolder } from '../../../scripts/support/temporary-folder'

/** Builds the app with more sets, each a folder, and returns where: give that to `TerminalHost`, and remove it after. */
export async function buildWith(...setFolders: string[]): Promise<string> {
  const built = temporaryFolder()
  const command = ['node_modules/electron-vite/bin/electron-vite.js', 'build', '--outDir', built]
  await promisify(execFile)(process.execPath, command, {
    env: { ...process.env, SUNDOWN_EXTRA_SETS: setFolders.join(delimiter) },
  })
  return built
}
