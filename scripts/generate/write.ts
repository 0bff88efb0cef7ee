import { writeFileSync } from 'atomically'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Another command may be reading these files, so each is replaced whole, and only if it has changed. */
export function writeFiles(folder: string, files: Record<string, string | Buffer>): void {
  for (const [name, content] of Object.entries(files)) {
    const file = join(folder, name)
    if (!existsSync(file) || !readFileSync(file).equals(Buffer.from(content)))
      writeFileSync(file, content, { fsync: false })
  }
}
