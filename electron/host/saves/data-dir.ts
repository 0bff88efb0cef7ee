import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import * as v from 'valibot'
import { errorCode, HostError } from '../host-error'
import { isPortTaken } from '../server/ports'
import { savesIn } from './files'
import { isRunning, takeStartLock } from './start-lock'

const ownerSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ pid: v.pipe(v.number(), v.minValue(1)), address: v.string(), port: v.number() }),
)
const lockIn = (dataDir: string) => join(savesIn(dataDir), 'host.lock')
const makeSavesFolder = (dataDir: string) => mkdirSync(savesIn(dataDir), { recursive: true, mode: 0o700 })

function lockText(dataDir: string): string {
  try {
    return readFileSync(lockIn(dataDir), 'utf8')
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return ''
    throw error
  }
}

/** After a crash the process id can belong to another program, so the port must be taken as well. */
async function removeDeadLock(dataDir: string): Promise<void> {
  const { success, output: owner } = v.safeParse(ownerSchema, lockText(dataDir))
  if (success && isRunning(owner.pid) && (await isPortTaken(owner.address, owner.port))) {
    throw new HostError('already-running', `Sundown is already hosting from ${dataDir}, on port ${owner.port}.`)
  }
  rmSync(lockIn(dataDir), { force: true })
}

/** Runs a host's start once the folder can be written, and no other host is saving or starting in it. */
export async function startAlone<Result>(dataDir: string, start: () => Promise<Result>): Promise<Result> {
  function explain(error: unknown): undefined {
    if (error instanceof HostError) throw error
    // A full disk is no reason not to play: the first save fails and warns the host.
    if (errorCode(error) === 'ENOSPC') return undefined
    throw new HostError('data-dir', `Cannot write to the data folder ${dataDir} (${errorCode(error)}).`)
  }
  async function waitForTurn(): Promise<() => void> {
    makeSavesFolder(dataDir)
    return takeStartLock(savesIn(dataDir))
  }

  const release = await waitForTurn().catch(explain)
  try {
    await removeDeadLock(dataDir).catch(explain)
    return await start()
  } finally {
    release?.()
  }
}

/** Marks a data folder as in use by the host that listens at a place. */
export class DataDirLock {
  private readonly text: string

  constructor(
    private readonly dataDir: string,
    { address, port }: { address: string; port: number },
  ) {
    this.text = JSON.stringify({ pid: process.pid, address, port })
  }

  /** Makes the folder and the mark, also when someone has removed them. */
  hold(): void {
    makeSavesFolder(this.dataDir)
    if (lockText(this.dataDir) === '') writeFileSync(lockIn(this.dataDir), this.text)
  }

  release(): void {
    try {
      if (lockText(this.dataDir) === this.text) rmSync(lockIn(this.dataDir))
    } catch {
      // A lock that stays behind is ignored at the next start.
    }
  }
}
