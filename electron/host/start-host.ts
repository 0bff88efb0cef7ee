import type { Settings } from '@shared/protocol'
import { hostname } from 'node:os'
import { History } from './evening/history'
import { replayRoutes } from './evening/routes'
import { Host } from './host'
import { createLog } from './log'
import { Advertiser } from './network/advertiser'
import { Network } from './network/network'
import { openRoom } from './open-room'
import { tableName } from './room/names'
import type { Pace } from './room/pace'
import type { Snapshot } from './room/room'
import { changedSettings } from './room/settings'
import { DEFAULT_SETTINGS, newRoomState } from './room/state'
import { lockDataDir, prepareDataDir } from './saves/data-dir'
import { Journal } from './saves/journal'
import { loadSave } from './saves/read'
import { Gate } from './server/gate'
import { listen, portsToTry } from './server/listen'
import { builtPages, proxiedPages } from './server/pages'
import { addRoutes } from './server/routes'

export interface HostOptions {
  dataDir: string
  /** Where finished games are filed, if not in the data folder. */
  history?: History
  /** The built pages. */
  rendererDir: string
  /** A Vite server to take the pages from instead. */
  devServer?: string
  /** Unset: the saved port, else 7777, else the next free one. 0: the saved port, else any. */
  port?: number
  /** Every IPv4 address by default. */
  listen?: string
  advertise?: boolean
  /** `false` opens a fresh table even if one is saved. */
  resume?: boolean
  /** For a fresh table. */
  name?: string
  settings?: Partial<Settings>
  pace?: Pace
  /** Lifts the limit for programs that play faster than people. */
  messagesPerSecond?: number
}

function freshRoom({ name = hostname().replace(/\..*/, ''), settings = {} }: HostOptions): Snapshot {
  return { table: newRoomState(tableName(name), changedSettings(DEFAULT_SETTINGS, settings)) }
}

/** Opens the saved table or a fresh one, and serves it. Rejects with a `HostError` when it cannot. */
export async function startHost(options: HostOptions): Promise<Host> {
  const { dataDir, resume = true, advertise = true, pace = 'human' } = options
  await prepareDataDir(dataDir)
  const log = createLog(dataDir)
  const { save: found, notice, replaceable } = loadSave(dataDir)
  const save = resume ? found : undefined
  const listener = await listen(options.listen ?? '0.0.0.0', portsToTry(options.port, save?.port))
  const unlock = lockDataDir(dataDir, listener)

  const network = new Network(listener.address, listener.port, save?.address)
  const journal: Journal = new Journal({
    dataDir,
    replaces: replaceable,
    onFailure(error) {
      log('Saving failed', error)
      room.notify('save-failed')
    },
    onRecovery: () => room.withdrawNotice('save-failed'),
  })
  const { room, inbox, evening, screenings } = openRoom(save ?? freshRoom(options), {
    network,
    pace,
    log,
    history: options.history ?? new History(dataDir),
    save: (snapshot) => journal.write({ port: listener.port, address: network.chosen, ...snapshot }),
  })
  if (notice) log(`Opening the save: ${notice}`)
  if (notice && (resume || !found)) room.notify(notice)
  room.commit()

  const onMdnsError = (error: unknown) => {
    log('mDNS failed', error)
    room.notify('mdns-failed')
  }
  const advertiser = advertise ? new Advertiser(network, onMdnsError) : undefined
  const gate = new Gate(inbox, options.messagesPerSecond)
  const close = async () => {
    room.close()
    network.close()
    gate.close()
    await Promise.all([listener.close(), journal.close(), advertiser?.close()])
    unlock()
  }
  const host = new Host({ room, inbox, network, log, flush: () => journal.flush(), close })

  const pages = options.devServer ? proxiedPages(options.devServer) : builtPages(options.rendererDir)
  addRoutes(listener.server, {
    gate,
    pages,
    replays: replayRoutes(room, evening, screenings),
    log,
    info: () => host.info(),
  })
  listener.server.on('connection', (socket) => network.noteArrival(socket))
  network.on('change', () => room.publish())
  return host
}
