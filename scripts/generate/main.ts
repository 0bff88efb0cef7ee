// Writes what follows from the sets' and the languages' folders. The build, the tests and the type checker run it first.
import { readFileSync, writeFileSync } from 'atomically'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { textFiles } from './text'

for (const [name, source] of Object.entries(textFiles())) {
  const file = join('.generated', name)
  // Several commands may be running, and one may be reading this file.
  if (!existsSync(file) || readFileSync(file, 'utf8') !== source) writeFileSync(file, source, { fsync: false })
}
