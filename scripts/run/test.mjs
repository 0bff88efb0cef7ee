import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { findProgram, hasDisplay } from '../setup/machine.mjs'
import { npm } from '../setup/programs.mjs'
import { build, install, installBrowser, installElectron } from '../setup/steps.mjs'

/** Two lanes take these in turn, the longest first, so that they end together. */
const waiting = ['test:e2e', 'test:unit', 'lint', 'typecheck']

/** The lanes' output is mixed, so the end of a failed check's is said again where it is seen. */
const REPEATED_LINES = 60

const virtualDisplay = () =>
  !hasDisplay() && findProgram('xvfb-run')
    ? ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1080x24']
    : []

async function check(script) {
  const started = Date.now()
  const [command, ...args] = [...(script === 'test:e2e' ? virtualDisplay() : []), ...npm(), 'run', '--silent', script]
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'] })
  const lines = []
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => {
      lines.push(`${script.padEnd(9)} | ${line}`)
      console.log(lines.at(-1))
    })
  }
  const [code] = await once(child, 'close')
  return { script, lines, passed: code === 0, seconds: Math.round((Date.now() - started) / 1000) }
}

async function runLane() {
  const results = []
  while (waiting.length > 0) results.push(await check(waiting.shift()))
  return results
}

install()
installBrowser()
installElectron()
build()

const results = (await Promise.all([runLane(), runLane()])).flat()
for (const { lines, passed } of results) if (!passed) console.log(['', ...lines.slice(-REPEATED_LINES)].join('\n'))
console.log()
for (const { script, passed, seconds } of results)
  console.log(`${passed ? 'passed' : 'FAILED'}  ${script} (${seconds} s)`)
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1
