// Renders the gallery in tests/e2e/screens to pictures, and lists the faults of layout and accessibility on them.
import { parseArgs } from 'node:util'
import { fail, say, succeeds, tool } from '../setup/programs.mjs'
import { build } from '../setup/steps.mjs'

const FOLDER = 'screens'
const USAGE = 'npm run screens -- [PATTERN] [--language en,it] [--size 320x568,1280x800] [--no-build]'
const options = { language: { type: 'string' }, size: { type: 'string' }, 'no-build': { type: 'boolean' } }

function readFlags() {
  try {
    return parseArgs({ options, allowPositionals: true })
  } catch {
    return fail(`usage: ${USAGE}`)
  }
}

const { values, positionals } = readFlags()
if (!values['no-build']) build()
const env = { ...process.env, SCREENS_FOLDER: FOLDER, SCREENS_LANGUAGES: values.language, SCREENS_SIZES: values.size }
const filter = positionals.length > 0 ? ['--grep', positionals.join('|')] : []
const sound = succeeds([...tool('@playwright/test', 'playwright'), 'test', 'gallery.spec', ...filter], { env })
say(`the pictures are in ${FOLDER}/.`)
process.exitCode = sound ? 0 : 1
