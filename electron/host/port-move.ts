import type { Network } from './network/network'
import type { Listener, Room } from './room/room'
import type { Save } from './saves/format'
import { FormerPort } from './server/former-port'
import type { OpenPort } from './server/listen'

/** Looks after a table that could not have its saved port, until its players are back. */
export class PortMove {
  private readonly former?: FormerPort

  constructor(
    listener: OpenPort,
    private readonly network: Network,
    save: Pick<Save, 'port' | 'formerPort'> = {},
  ) {
    const port = [save.port, save.formerPort].find((port) => port && port !== listener.port)
    this.former = port ? new FormerPort(listener, port) : undefined
    network.movedFrom = port
  }

  /** The other port, for as long as a phone may depend on it. */
  get formerPort(): number | undefined {
    return this.former?.isServed ? this.former.port : this.network.movedFrom
  }

  /** Call once the table is being served. */
  async start(room: Room): Promise<void> {
    const { former, network } = this
    if (!former) return
    const watcher: Listener = {
      update() {
        if (network.movedFrom && room.presence.absent(room.state.seats).length === 0) network.endMove()
      },
      stop: () => former.close(),
    }
    room.listen(watcher)
    watcher.update?.()
    await former.keepTrying(() => network.endMove())
  }
}
