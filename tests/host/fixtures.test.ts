import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { journalFile, savesIn } from '../../electron/host/saves/files'
import { fixtureNames, FIXTURES, uncoveredFeatures } from '../../scripts/fixture-saves/coverage'
import { folder, open, playOut, tokenOf } from './support'

test('Every kind of pending effect, question and mode has a fixture save (npm run fixture-saves adds them)', () => {
  expect(uncoveredFeatures()).toEqual([])
})

test.each(fixtureNames())('The save %s opens and plays to its end', async (name) => {
  const dataDir = folder()
  mkdirSync(savesIn(dataDir))
  copyFileSync(join(FIXTURES, name), journalFile(dataDir, 1))
  const player = await (await open({ dataDir })).connect({ token: tokenOf(0) })
  expect([player.room.you, player.room.host.notices]).toEqual(['p1', []])
  if (name.includes('lobby')) await player.send({ type: 'start' })
  await playOut(player)
  expect(player.log.at(-1).type).toBe('over')
})
