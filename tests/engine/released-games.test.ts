import * as exported from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { digestsOf, momentsOf, pendingIn } from '../../scripts/release-games/recording'

const FOLDER = 'tests/fixtures/games'
const engine = { ...exported, RULE_BOOK }

describe.each(readdirSync(FOLDER))('The games recorded in %s', (file) => {
  const { fields, pending, games } = JSON.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'))
  const wasThere = (path, field) => fields[path]?.includes(field) ?? false

  test.each([3, 4, 5, 6, 7, 8])('give %i players the same events and views, with added fields at most', (players) => {
    const own = games.filter((game) => game.players === players)
    expect(own.length).toBeGreaterThan(0)
    for (const { digests, ...deal } of own)
      expect(digestsOf(engine, deal, wasThere), `seed ${deal.seed}`).toEqual(digests)
  })

  test('wait only on effects that the release can read in a save', () => {
    const met = new Set()
    for (const deal of games) {
      for (const { state } of momentsOf(engine, deal)) pendingIn(state.stack).forEach((kind) => met.add(kind))
    }
    expect(met.size).toBeGreaterThan(10)
    expect([...met].filter((kind) => !pending.includes(kind))).toEqual([])
  })
})
