// Runs a TypeScript script as one bundle, as the app itself is run. Under tsx the engine is half as fast.
import { build } from 'esbuild'
import { rmSync } from 'node:fs'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { generate } from '../generate/index.mjs'

generate()

const [script] = process.argv.splice(2, 1)
const outfile = resolve(`node_modules/.cache/sundown/script-${process.pid}.mjs`)
await build({ entryPoints: [script], outfile, bundle: true, platform: 'node', format: 'esm', packages: 'external' })
process.on('exit', () => rmSync(outfile, { force: true }))
await import(pathToFileURL(outfile).href)
