import fs from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname } from 'node:path'
import { promisify } from 'node:util'
import { flushFolder } from './flush'
import { encodeLine } from './lines'

/** One append-only file of checksummed lines. */
export class JournalFile {
  bytes = 0
  private flushedBytes = 0
  private readonly descriptor: number

  /** Only its owner may read it: it holds every hand, and every seat's token. */
  constructor(readonly path: string) {
    this.descriptor = fs.openSync(path, 'wx', 0o600)
  }

  /** Writing to a file that has been deleted still works, and saves nothing. */
  get isGone(): boolean {
    return !fs.existsSync(this.path)
  }

  /** When this returns the system has the lines, so they survive the death of the process. */
  append(...jsons: string[]): void {
    const bytes = Buffer.from(jsons.map(encodeLine).join(''))
    for (let written = 0; written < bytes.length;) written += fs.writeSync(this.descriptor, bytes, written)
    this.bytes += bytes.length
  }

  /** When this resolves the disk has them, so they survive a power cut. */
  async flush(): Promise<void> {
    const { bytes, flushedBytes } = this
    if (bytes === flushedBytes) return
    await promisify(fs.fsync)(this.descriptor)
    if (flushedBytes === 0) await flushFolder(dirname(this.path))
    this.flushedBytes = bytes
  }

  async close(): Promise<void> {
    await promisify(fs.close)(this.descriptor)
    if (this.bytes === 0) await rm(this.path, { force: true })
  }
}
