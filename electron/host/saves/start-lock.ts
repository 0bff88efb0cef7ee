import { randomInt } from 'node:crypto'
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { errorCode } from '../host-error'
import { newId } from '../ids'

const NAME = /^starting-(\d+)-\w+\.lock$/
/** No start takes this long, so an older file is a crashed host's, even if its process id is in use again. */
const STALE_MS = 30_000

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    // It runs as another user.
    return errorCode(error) === 'EPERM'
  }
}

/** Clears away the files of crashed hosts on the way. */
function othersAreStarting(folder: string, own: string): boolean {
  return readdirSync(folder).some((name) => {
    const pid = Number(NAME.exec(name)?.[1])
    const file = join(folder, name)
    if (!pid || file === own) return false
    const writtenAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs
    if (writtenAt === undefined) return false
    if (isRunning(pid) && Math.abs(Date.now() - writtenAt) < STALE_MS) return true
    rmSync(file, { force: true })
    return false
  })
}

/**
 * Waits until no other host is starting in a folder, and keeps others waiting until the returned function is called.
 * Each writes its own file first and looks for the others' second, so two can never both find themselves alone.
 */
export async function takeStartLock(folder: string): Promise<() => void> {
  for (;;) {
    const own = join(folder, `starting-${process.pid}-${newId()}.lock`)
    const release = () => rmSync(own, { force: true })
    writeFileSync(own, '')
    let isAlone = false
    try {
      isAlone = !othersAreStarting(folder, own)
    } finally {
      if (!isAlone) release()
    }
    if (isAlone) return release
    await delay(randomInt(10, 100))
  }
}
