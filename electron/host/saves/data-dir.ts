import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { errorCode, HostError } from '../host-error'
import { listen } from '../server/listen'
import { savesIn } from './files'

const ownerSchema = v.object({ pid: v.pipe(v.number(), v.minValue(1)), address: v.string(), port: v.number() })
const lockIn = (dataDir: string) => join(savesIn(dataDir), 'host.lock')

/** After a crash the process id can belong to another program, so the port must be taken as well. */
async function runningPort(dataDir: string): Promise<number | undefined> {
  try {
    const { pid, address, port } = v.parse(ownerSchema, JSON.parse(readFileSync(lockIn(dataDir), 'utf8')))
    process.kill(pid, 0)
    return await listen(address, [port]).then(
      (free) => free.close().then(() => undefined),
      (error) => (errorCode(error) === 'port-busy' ? port : undefined),
    )
  } catch {
    return undefined
  }
}

/** Makes sure that the folder can be written, and that no other host is saving in it. */
export async function prepareDataDir(dataDir: string): Promise<void> {
  const port = await runningPort(dataDir)
  if (port) throw new HostError('already-running', `Sundown is already hosting from ${dataDir}, on port ${port}.`)
  try {
    mkdirSync(savesIn(dataDir), { recursive: true, mode: 0o700 })
    rmSync(lockIn(dataDir), { force: true })
    closeSync(openSync(lockIn(dataDir), 'w'))
  } catch (error) {
    // A full disk is no reason not to play: the first save fails and warns the host.
    if (errorCode(error) === 'ENOSPC') return
    throw new HostError('data-dir', `Cannot write to the data folder ${dataDir} (${errorCode(error)}).`)
  }
}

/** Marks the folder as in use until the returned function is called. */
export function lockDataDir(dataDir: string, { address, port }: { address: string; port: number }): () => void {
  try {
    writeFileSync(lockIn(dataDir), JSON.stringify({ pid: process.pid, address, port }))
    return () => rmSync(lockIn(dataDir), { force: true })
  } catch {
    return () => {}
  }
}
