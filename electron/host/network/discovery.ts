import type { FoundTable } from '@shared/protocol'
import type Bonjour from 'bonjour-service'
import { isIPv4 } from 'node:net'
import { currentAdapters, rankAddresses } from './addresses'
import { Browsing } from './browsing'
import { probeTable } from './probe'

const ROUND_MS = 2000
/** One probe that is lost on bad Wi-Fi should not make a table flicker. */
const MISSES_TO_DROP = 2
const MOST_SERVICES = 64
const MOST_ADDRESSES = 8

interface Sighting {
  places: string[]
  table?: FoundTable
  misses: number
}

/** A host advertises every adapter that it has. The one that its packet came from is the best guess. */
function placesOf({ referer, addresses = [], port }: Bonjour.Service): string[] {
  const candidates = new Set([referer?.address ?? '', ...addresses].filter(isIPv4))
  return [...candidates].slice(0, MOST_ADDRESSES).map((address) => `${address}:${port}`)
}

async function firstAnswer(places: readonly string[]): Promise<FoundTable | undefined> {
  for (const probe of places.map(probeTable)) {
    const table = await probe
    if (typeof table === 'object') return table
  }
}

/**
 * Reports the tables on the network whenever the list changes, until the returned function is called.
 * mDNS only says where to look: a crashed host stays in it for hours, so a table is listed while it answers over HTTP.
 */
export function watchTables(
  onChange: (tables: FoundTable[]) => void,
  onError: (error: unknown) => void = () => {},
): () => void {
  const sightings = new Map<string, Sighting>()
  /** One for each adapter, because a query leaves by one only, and the default may be a VPN. */
  const sockets = new Map<string, Browsing>()
  let reported = '[]'
  let stopped = false

  function report(): void {
    const byId = new Map([...sightings.values()].flatMap(({ table }) => (table ? [[table.id, table] as const] : [])))
    const tables = [...byId.values()].sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id))
    if (stopped || JSON.stringify(tables) === reported) return
    reported = JSON.stringify(tables)
    onChange(tables)
  }

  async function check(sighting: Sighting, name: string): Promise<void> {
    const table = await firstAnswer(sighting.places)
    if (table) Object.assign(sighting, { table, misses: 0 })
    else if (++sighting.misses >= MISSES_TO_DROP && sightings.get(name) === sighting) drop(sighting, name)
    report()
  }

  function drop({ table }: Sighting, name: string): void {
    sightings.delete(name)
    // A table that was lost to bad Wi-Fi does not announce itself again, and the next query may be far off.
    if (table) sockets.forEach((socket) => socket.ask())
  }

  function sighted(service: Bonjour.Service): void {
    if (sightings.has(service.fqdn) || sightings.size >= MOST_SERVICES) return
    const sighting = { places: placesOf(service), misses: 0 }
    sightings.set(service.fqdn, sighting)
    void check(sighting, service.fqdn)
  }

  function keepSockets(addresses: readonly string[]): void {
    for (const [address, socket] of sockets) {
      if (!addresses.includes(address) && sockets.delete(address)) socket.close()
    }
    for (const address of addresses) {
      if (!sockets.has(address)) sockets.set(address, new Browsing(address, sighted, onError))
    }
  }

  function round(): void {
    sightings.forEach(check)
    try {
      keepSockets(rankAddresses(currentAdapters()).map(({ address }) => address))
    } catch (error) {
      onError(error)
    }
  }

  const interval = setInterval(round, ROUND_MS)
  round()
  return () => {
    stopped = true
    clearInterval(interval)
    keepSockets([])
  }
}
