import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { resolve } from 'node:path'
import type { HostOptions } from '../../electron/host'
import { bundle } from '../support/bundle'
import { temporaryFolder } from '../support/temporary-folder'
import { ownPort } from './own-port'

export const bundleHost = () => bundle('scripts/hosting/host-main.ts')

/** A host on loopback that can be killed, with saving on and a temporary data folder. */
export class HostProcess {
  url = ''
  hostKey = ''
  readonly dataDir = temporaryFolder()
  private child?: ChildProcess

  constructor(
    private readonly program: string,
    private readonly options: Partial<HostOptions> = {},
  ) {}

  async start(): Promise<this> {
    const options: HostOptions = {
      dataDir: this.dataDir,
      rendererDir: resolve('out/renderer'),
      listen: '127.0.0.1',
      // A restart finds the port in the save.
      port: this.url ? 0 : await ownPort(),
      advertise: false,
      pace: 'instant',
      // The guests pass, so no window needs to close under their hands.
      windowMs: 600_000,
      messagesPerSecond: 100_000,
      seed: 1,
      ...this.options,
    }
    this.child = fork(this.program, [JSON.stringify(options)], { execArgv: ['--expose-gc'] })
    return Object.assign(this, await this.nextMessage())
  }

  /** After a full garbage collection. */
  memory(): Promise<NodeJS.MemoryUsage> {
    this.child?.send('memory')
    return this.nextMessage()
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit')
  }

  async remove(): Promise<void> {
    await this.kill()
    rmSync(this.dataDir, { recursive: true, force: true })
  }

  private nextMessage<Message>(): Promise<Message> {
    return new Promise((resolve, reject) => {
      const died = () => reject(new Error('The host process died'))
      this.child?.once('exit', died).once('message', (message) => {
        this.child?.off('exit', died)
        resolve(message as Message)
      })
    })
  }
}
