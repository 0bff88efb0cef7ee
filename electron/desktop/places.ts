// The three places that the launcher leads to: a table hosted here, a practice game, and somebody else's table.
import type { JoinProblem } from '@shared/launcher'
import { join } from 'node:path'
import { probeTable, startHost, tableUrl, type Flags, type Host } from '../host'
import { DEV_SERVER, RENDERER_DIR } from './app-scheme'
import type { DesktopSettings } from './settings'

const PAGES = { rendererDir: RENDERER_DIR, devServer: DEV_SERVER }

export interface Place {
  url: URL
  /** The host, when this app runs it. */
  host?: Host
  /** Nobody else is at the table. */
  alone?: boolean
  /** Whether its table window is open, kept so that the TV comes back with a resumed table. */
  tableWindow?: { wasOpen: boolean; remember(isOpen: boolean): void }
}

const hostPage = (host: Host, query = '') => new URL(`/${query}#host=${host.appKey()}`, host.localUrl)

export async function party(
  flags: Flags,
  settings: DesktopSettings,
  table: { resume: boolean; name?: string },
): Promise<Place> {
  const { options, namedRules } = settings.values
  const host = await startHost({ ...flags, ...PAGES, ...table, settings: options, namedRules })
  host.onStatus((status) => settings.update({ options: status.settings, namedRules: status.namedRules }))
  const remember = (tableOpen: boolean) => settings.update({ tableOpen })
  if (!table.resume) remember(false)
  return { url: hostPage(host), host, tableWindow: { wasOpen: settings.values.tableOpen === true, remember } }
}

/** In a folder of its own, so that a saved party game survives it, and out of the network's reach. */
export async function practice(
  flags: Flags,
  name: string,
  opening: 'practice' | 'guided' = 'practice',
): Promise<Place> {
  const host = await startHost({
    ...PAGES,
    dataDir: join(flags.dataDir, 'practice'),
    historyIn: flags.dataDir,
    port: flags.port,
    listen: '127.0.0.1',
    advertise: false,
    resume: false,
    name,
    settings: { pace: 'brisk' },
  })
  return { url: hostPage(host, `?${opening}`), host, alone: true }
}

export async function elsewhere(address: string): Promise<Place | JoinProblem> {
  if (!tableUrl(address)) return 'not-an-address'
  const table = await probeTable(address)
  if (typeof table === 'string') return table
  return table.mismatch ?? { url: new URL(table.url) }
}
