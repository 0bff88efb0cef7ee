import type { Settings } from '@shared/protocol'
import { hostname } from 'node:os'
import { replayRoutes } from './evening/routes'
import { Host } from './host'
import { createLog } from './log'
import { Advertiser } from './network/advertiser'
import { Network } from './network/network'
import { openRoom } from './open-room'
import { PortMove } from './port-move'
import type { NamedRule } from './room/carried-rules'
import { tableName } from './room/names'
import { seededLuck, systemLuck } from './room/luck'
import type { Pace } from './room/pace'
import type { Snapshot } from './room/room'
import { freshSettings } from './room/settings'
import { newRoomState } from './room/state'
import { DataDirLock, startAlone } from './saves/data-dir'
import { loadSave } from './saves/read'
import { seasonRoutes } from './season/routes'
import { SeasonBook } from './season/season-book'
import { Gate } from './server/gate'
import { listen } from './server/listen'
import { builtPages, proxiedPages } from './server/pages'
import { portsToTry } from './server/ports'
import { addRoutes } from './server/routes'
import { Storage } from './storage'

export interface HostOptions {
  dataDir: string
  /** The data folder whose history gets the finished games, if not `dataDir`. */
  historyIn?: string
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
  /** House rules about people who may join. */
  namedRules?: NamedRule[]
  pace?: Pace
  /** How long a timed question stays open. */
  windowMs?: number
  /** Lifts the limit for programs that play faster than people. */
  messagesPerSecond?: number
  /** Deals from this seed and not from the system's randomness. Anyone who knows it knows every hand. */
  seed?: number
}

function freshRoom({ name = hostname().replace(/\..*/, ''), settings = {} }: HostOptions): Snapshot {
  return { table: newRoomState(tableName(name), freshSettings(settings)) }
}

/** Opens the saved table or a fresh one, and serves it. Rejects with a `HostError` when it cannot. */
export const startHost = (options: HostOptions): Promise<Host> => startAlone(options.dataDir, () => open(options))

async function open(options: HostOptions): Promise<Host> {
  const { dataDir, historyIn = dataDir, resume = true, advertise = true, pace = 'human' } = options
  const log = createLog(dataDir)
  const loaded = loadSave(dataDir)
  const { notice } = loaded
  const save = resume ? loaded.save : undefined
  const listener = await listen(options.listen ?? '0.0.0.0', portsToTry(options.port, save?.port))

  const network = new Network(listener.address, listener.port, save?.address)
  // A port that was asked for is the only one used.
  const move = new PortMove(listener, network, options.port ? undefined : save)
  const storage: Storage = new Storage({
    dataDir,
    historyIn,
    lock: new DataDirLock(dataDir, listener),
    loaded,
    log,
    notices: { notify: (notice) => room.notify(notice), withdrawNotice: (notice) => room.withdrawNotice(notice) },
  })
  const { room, inbox, evening, screenings, season, carriedRules } = openRoom(save ?? freshRoom(options), {
    network,
    pace,
    windowMs: options.windowMs,
    luck: options.seed === undefined ? systemLuck : seededLuck(options.seed),
    log,
    history: storage.history,
    namedRules: options.namedRules,
    save: (snapshot) =>
      storage.save({ port: listener.port, formerPort: move.formerPort, address: network.chosen, ...snapshot }),
  })
  if (notice) log(`Opening the save: ${notice}`)
  if (notice && (resume || !loaded.save)) room.notify(notice)
  room.commit()
  storage.history.retry()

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
    // While the port is held, no other host takes the folder.
    await Promise.all([storage.close().finally(listener.close), advertiser?.close()])
  }
  const host = new Host({ room, inbox, network, log, storage, carriedRules, close })

  const pages = options.devServer ? proxiedPages(options.devServer) : builtPages(options.rendererDir)
  addRoutes(listener.server, {
    gate,
    pages,
    replays: replayRoutes(room, evening, screenings),
    season: seasonRoutes(room, new SeasonBook(historyIn, log), season),
    log,
    info: () => host.info(),
  })
  listener.server.on('connection', (socket) => network.noteArrival(socket))
  network.on('change', () => room.publish())
  await move.start(room)
  return host
}
