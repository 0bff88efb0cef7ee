// Adds a fixture save for whatever has none. It never rewrites one: an old save that still opens is the promise.
import { playerOf } from '@shared/engine/public'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DEFAULT_SETTINGS, type Person } from '../../electron/host/room/state'
import { entryOf, headerOf, type Save } from '../../electron/host/saves/format'
import { encodeLine } from '../../electron/host/saves/lines'
import { tokenOf } from '../hosting/player'
import { runCommand } from '../support/command'
import { FIXTURES, uncoveredFeatures } from './coverage'
import { findExamples, type Example } from './examples'

/** A person in the first seat, bots in the others, and someone watching. */
function saveOf(example?: Example): Save {
  const seats = Array.from({ length: example?.state.players.length ?? 4 }, (_, index): Person => {
    const seat = example ? playerOf(example.state, index) : index
    const holder = seat === 0 ? { token: tokenOf(0), host: true } : { bot: 'easy' as const }
    return { id: `p${seat + 1}`, name: `Seat ${seat}`, ...holder }
  })
  const arrivals = seats.length + 1
  const watchers = [{ id: `p${arrivals}`, name: '小美', token: tokenOf(1), watchOnly: true }]
  const { sets, variants = DEFAULT_SETTINGS.variants } = example?.state ?? DEFAULT_SETTINGS
  const settings = { ...DEFAULT_SETTINGS, sets, variants }
  return {
    table: { id: 'fixture', hostKey: 'the-key-of-a-fixture', name: 'Fixture', settings, seats, watchers, arrivals },
    match: example && { id: 'game', startedAt: 0, seed: 1, state: example.state, records: example.records, held: [] },
  }
}

void runCommand(() => {
  mkdirSync(FIXTURES, { recursive: true })
  const wanted = uncoveredFeatures()
  const examples = findExamples(wanted)
  // The rarest come first, since they cover common ones on the way.
  const historyOf = (feature: string) => examples.get(feature)?.records.length ?? 0
  for (const feature of wanted.sort((a, b) => historyOf(b) - historyOf(a))) {
    if (!uncoveredFeatures().includes(feature)) continue
    if (!examples.has(feature) && feature !== 'lobby') continue
    const save = saveOf(examples.get(feature))
    const header = headerOf(save)
    const file = join(FIXTURES, `v${header.version}-${feature}.journal`)
    const lines = [header, entryOf(save, 0)].map((line) => encodeLine(JSON.stringify(line)))
    writeFileSync(file, lines.join(''), { flag: 'wx' })
    console.log(`Wrote ${file}`)
  }
  const missing = uncoveredFeatures()
  if (missing.length > 0) throw new Error(`No game reached ${missing.join(', ')}`)
})
