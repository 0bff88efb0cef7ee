import { failureOf, readScenarios } from '.'
import { resolve } from 'node:path'
import { messageOf, runCommand } from '../support/command'

/** The failure of each scenario in a file, or undefined for one that passes. */
function play(file: string): (string | undefined)[] {
  try {
    // npm runs scripts in the project's root, and a path is meant from where it was typed.
    return readScenarios(resolve(process.env.INIT_CWD ?? '.', file)).map(({ name, written }) => {
      const failure = failureOf(written)
      return failure && `${file}: ${name}\n  ${failure}`
    })
  } catch (error) {
    return [`${file}\n  cannot be read: ${messageOf(error)}`]
  }
}

void runCommand(() => {
  const files = process.argv.slice(2)
  if (files.length === 0) throw new Error('Usage: npm run scenario -- FILE…')
  const results = files.flatMap(play)
  const failures = results.filter(Boolean)
  for (const failure of failures) console.log(`FAIL ${failure}`)
  console.log(`${results.length - failures.length} passed, ${failures.length} failed`)
  if (failures.length > 0) process.exitCode = 1
})
