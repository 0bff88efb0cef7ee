import { spawn, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Set-up talks on stderr, which leaves stdout to the program that it sets up. */
export const say = (text) => console.error(`sundown: ${text}`)

export function fail(text) {
  say(text)
  process.exit(1)
}

/** The command line of an installed package's program. It needs no shell, so it is the same on Windows. */
export function tool(packageName, program = packageName) {
  const home = join('node_modules', packageName)
  const { bin } = JSON.parse(readFileSync(join(home, 'package.json'), 'utf8'))
  return [process.execPath, join(home, typeof bin === 'string' ? bin : bin[program])]
}

export const npm = () => (process.env.npm_execpath ? [process.execPath, process.env.npm_execpath] : ['npm'])

export const succeeds = ([command, ...args], options) =>
  spawnSync(command, args, { stdio: ['ignore', process.stderr, process.stderr], ...options }).status === 0

/** Runs a program in this one's stead: it gets the terminal and the signals, and decides the exit code. */
export function handOver([command, ...args], options) {
  const child = spawn(command, args, { stdio: 'inherit', ...options })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
  child.on('error', (error) => fail(error.message))
  child.on('exit', (code) => process.exit(code ?? 1))
}
