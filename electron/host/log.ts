import { appendFileSync, renameSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from 'node:util'

export type Log = (what: string, error?: unknown) => void

const MOST_BYTES = 1024 * 1024

/** Appends to the log file, and keeps one older file beside it. It never throws. */
export function createLog(dataDir: string): Log {
  const file = join(dataDir, 'sundown.log')
  return (what, error) => {
    const line = `${new Date().toISOString()} ${what}${error === undefined ? '' : `: ${inspect(error)}`}\n`
    try {
      appendFileSync(file, line)
      if (statSync(file).size > MOST_BYTES) renameSync(file, `${file}.old`)
    } catch {
      // The disk is full or gone, and the host has been told so by the save that failed.
    }
  }
}
