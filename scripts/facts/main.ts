import { writeFileSync } from 'node:fs'
import { format, resolveConfig } from 'prettier'
import { runCommand } from '../support/command'
import { factsOf } from './facts-of'

const FILE = 'shared/sets/facts.json'

void runCommand(async () => {
  const style = await resolveConfig(FILE)
  writeFileSync(FILE, await format(JSON.stringify(factsOf()), { ...style, filepath: FILE }))
  console.log(`Wrote ${FILE}`)
})
