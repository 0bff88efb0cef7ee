import { DEFAULT_PORT } from '@shared/protocol'
import { isIP } from 'node:net'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'

export interface Flags {
  port?: number
  listen?: string
  dataDir: string
  advertise: boolean
  help: boolean
}

function defaultDataDir(): string {
  if (process.platform === 'win32') return join(process.env.APPDATA || homedir(), 'Sundown')
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Sundown')
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'sundown')
}

export const HELP = `Usage: sundown [options]

Hosts a game of BANG! for the phones on this network. A saved table is resumed.

  --port N           The port; 0 for any. Default: the last one used, else ${DEFAULT_PORT} or the next free one.
  --listen ADDRESS   Listen on this IP address only. Default: every IPv4 address.
  --data-dir DIR     Where saves and the log go. Default: ${defaultDataDir()}
  --no-advertise     Do not announce the table by mDNS.
  --help             Show this text.`

const OPTIONS = {
  port: { type: 'string' },
  listen: { type: 'string' },
  'data-dir': { type: 'string' },
  'no-advertise': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const

function readValues(args: string[]) {
  try {
    return parseArgs({ args, options: OPTIONS }).values
  } catch (error) {
    // Node's own message goes on with advice about positional arguments, and there are none.
    const [fault] = (error as Error).message.split(/\.\s|\n/)
    throw new Error(`${fault}. See --help.`, { cause: error })
  }
}

/** Throws an error with a one-line message when a flag is wrong. */
export function parseFlags(args: string[]): Flags {
  const { port, listen: address, 'data-dir': dataDir, 'no-advertise': quiet, help = false } = readValues(args)
  const listen = address === 'localhost' ? '127.0.0.1' : address
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) <= 65535)) {
    throw new Error(`--port takes a number from 0 to 65535, not ${JSON.stringify(port)}.`)
  }
  if (listen !== undefined && !isIP(listen)) {
    throw new Error(`--listen takes an IP address of this machine, not ${JSON.stringify(listen)}.`)
  }
  if (dataDir === '') throw new Error('--data-dir takes a folder.')
  return {
    port: port === undefined ? undefined : Number(port),
    listen,
    dataDir: resolve(dataDir ?? defaultDataDir()),
    advertise: !quiet,
    help,
  }
}
