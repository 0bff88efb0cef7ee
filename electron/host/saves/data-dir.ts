import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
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
type Owner = v.InferOutput<typeof ownerSchema>

const LOCK = 'host.lock'
const EMPTY_LOCK = /^host-([1-9]\d*)-(\d+)-((?:[\w.-]|%3A|%25)+)\.lock$/

const lockIn = (dataDir: string) => join(savesIn(dataDir), LOCK)
const makeSavesFolder = (dataDir: string) => mkdirSync(savesIn(dataDir), { recursive: true, mode: 0o700 })

function lockText(dataDir: string): string {
  try {
    return readFileSync(lockIn(dataDir), 'utf8')
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return ''
    throw error
  }
}

/** A full disk usually still takes an empty file, so this lock says in its name what `host.lock` says in its text. */
const emptyLockName = ({ pid, address, port }: Owner) => `host-${pid}-${port}-${encodeURIComponent(address)}.lock`

function ownerOf(dataDir: string, name: string): Owner | undefined {
  const [, pid, port, address] = EMPTY_LOCK.exec(name) ?? []
  if (address) return { pid: Number(pid), port: Number(port), address: decodeURIComponent(address) }
  const { success, output } = v.safeParse(ownerSchema, lockText(dataDir))
  return success ? output : undefined
}

/** After a crash the process id can belong to another program, so the port must be taken as well. */
async function removeDeadLocks(dataDir: string): Promise<void> {
  // A full disk may have refused the folder.
  if (!existsSync(savesIn(dataDir))) return
  for (const name of [LOCK, ...readdirSync(savesIn(dataDir)).filter((name) => EMPTY_LOCK.test(name))]) {
    const owner = ownerOf(dataDir, name)
    if (owner && isRunning(owner.pid) && (await isPortTaken(owner.address, owner.port))) {
      throw new HostError('already-running', `Sundown is already hosting from ${dataDir}, on port ${owner.port}.`)
    }
    rmSync(join(savesIn(dataDir), name), { force: true })
  }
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
    await removeDeadLocks(dataDir).catch(explain)
    return await start()
  } finally {
    release?.()
  }
}

/** Marks a data folder as in use by the host that listens at a place. */
export class DataDirLock {
  private readonly text: string
  private readonly emptyLock: string

  constructor(
    private readonly dataDir: string,
    { address, port }: { address: string; port: number },
  ) {
    const owner = { pid: process.pid, address, port }
    this.text = JSON.stringify(owner)
    this.emptyLock = join(savesIn(dataDir), emptyLockName(owner))
  }

  /** Makes the folder and the mark, also when someone has removed them. */
  hold(): void {
    makeSavesFolder(this.dataDir)
    if (lockText(this.dataDir) !== '') return
    try {
      writeFileSync(lockIn(this.dataDir), this.text)
    } catch (error) {
      // A part of the text would pass for another host's lock, and never be mended.
      rmSync(lockIn(this.dataDir), { force: true })
      writeFileSync(this.emptyLock, '')
      throw error
    }
  }

  release(): void {
    try {
      rmSync(this.emptyLock, { force: true })
      if (lockText(this.dataDir) === this.text) rmSync(lockIn(this.dataDir))
    } catch {
      // A lock that stays behind is ignored at the next start.
    }
  }
}
