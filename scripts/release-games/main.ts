// Records seeded games as a released commit plays them. It never rewrites a recording.
import { writeFileSync } from 'node:fs'
import { modulesAt } from '../support/at-commit'
import { runCommand } from '../support/command'
import { digestsOf, momentsOf, pendingIn, type AnyEngine, type Deal, type Fields } from './recording'

const GAMES_PER_TABLE = 4
const OTHER_OPTIONS = { characters: 'random', sheriffPenalty: 'hand', jail: 'skip-to-discard' } as const

function dealsFor({ RULE_BOOK }: AnyEngine): Deal[] {
  const sizes = RULE_BOOK.modes.flatMap(({ roles }) => Object.keys(roles).map(Number))
  const ids = RULE_BOOK.sets.map(({ id }) => id)
  const tables = sizes.flatMap((players) => [ids.slice(0, 1), ids, ids].map((sets) => ({ players, sets })))
  return tables
    .flatMap((table) => Array.from({ length: GAMES_PER_TABLE }, () => table))
    .map((table, seed) => ({ ...table, seed, options: seed % 2 === 0 ? {} : OTHER_OPTIONS }))
}

void runCommand(() => {
  const [commit] = process.argv.slice(2)
  if (!commit) throw new Error('Usage: npx tsx scripts/release-games/main.ts COMMIT')
  const engine = modulesAt<AnyEngine>(commit, ['engine', 'sets'])
  const deals = dealsFor(engine)
  const fields: Fields = {}
  function noteField(path: string, field: string): true {
    if (!(fields[path] ??= []).includes(field)) fields[path].push(field)
    return true
  }
  const games = deals.map((deal) => ({ ...deal, digests: digestsOf(engine, deal, noteField) }))
  const pending = new Set<string>()
  for (const deal of deals) {
    for (const { state } of momentsOf(engine, deal)) pendingIn(state.stack).forEach((kind) => pending.add(kind))
  }
  const file = `tests/fixtures/games/${commit}.json`
  writeFileSync(file, JSON.stringify({ fields, pending: [...pending], games }), { flag: 'wx' })
  console.log(`Wrote ${games.length} games to ${file}`)
})
