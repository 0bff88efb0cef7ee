import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { ownPort } from '../../../scripts/hosting/own-port'
import { temporaryFolder } from '../../../scripts/support/temporary-folder'
import { FIXED_LUCK } from './launch'

/** The built `sundown` command, on loopback. */
export class TerminalHost {
  port = 0
  hostKey = ''
  readonly tokens = []
  private readonly dataDir = temporaryFolder()
  private child?: ChildProcess

  constructor(private readonly built = 'out') {}

  async start(): Promise<void> {
    // A restart finds the port in the save.
    const port = this.port ? 0 : await ownPort()
    const flags = ['--listen', '127.0.0.1', '--port', String(port), '--no-advertise', '--data-dir', this.dataDir]
    this.child = spawn(process.execPath, [...FIXED_LUCK, `${this.built}/main/cli.js`, ...flags], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    for await (const line of createInterface(this.child.stdout)) {
      const link = /:(\d+)\/#host=(\S+)/.exec(line)
      if (link) return void Object.assign(this, { port: Number(link[1]), hostKey: link[2] })
    }
    throw new Error('The host ended before it printed its links.')
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit')
  }

  async remove(): Promise<void> {
    await this.kill()
    rmSync(this.dataDir, { recursive: true, force: true })
  }
}
