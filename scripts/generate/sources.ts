// Writes the modules under `@generated`. Its arguments are the folder to write to, and the folders of any extra sets.
import { readFileSync } from 'node:fs'
import { basename, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { RuleBook } from '../../shared/engine'
import type { Manifest } from '../../shared/engine/kit'
import { RULE_BOOK } from '../../shared/sets'
import { runCommand } from '../support/command'
import { artFiles } from './art'
import { factsOf } from './facts'
import { SET_FOLDERS } from './set-folders'
import { textFiles } from './text'
import { writeFiles } from './write'

const [target = '', ...extraFolders] = process.argv.slice(2)

async function extraSet(folder: string) {
  const file = resolve(folder, 'manifest.ts')
  const exported = Object.entries<Manifest>(await import(pathToFileURL(file).href))
  const [name, manifest] = exported.find(([, { id }]) => id === basename(folder)) ?? []
  if (!manifest) throw new Error(`${file} exports no manifest with the id "${basename(folder)}".`)
  return { file, name, manifest }
}

const hasPrimer = (folder: string) => 'primer' in JSON.parse(readFileSync(resolve(folder, 'en.json'), 'utf8'))

void runCommand(async () => {
  const extras = await Promise.all(extraFolders.map(extraSet))
  const folders = [...SET_FOLDERS, ...extraFolders]
  const imports = extras.map(
    ({ file, name }, index) => `import { ${name} as set${index} } from ${JSON.stringify(file)}\n`,
  )
  writeFiles(target, {
    'facts.json': JSON.stringify(
      factsOf(
        new RuleBook([...RULE_BOOK.sets, ...extras.map(({ manifest }) => manifest)], RULE_BOOK.modes),
        folders.filter(hasPrimer).map((folder) => basename(folder)),
      ),
    ),
    'extra-sets.ts': `${imports.join('')}export const EXTRA_SETS = [${extras.map((_, index) => `set${index}`)}]`,
    ...textFiles(folders),
    ...artFiles(folders),
  })
})
