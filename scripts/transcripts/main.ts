// Records what a release's host says: `npx tsx scripts/transcripts/main.ts CHECKOUT LABEL`. It never rewrites a file.
import type { Settings } from '@shared/protocol'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { journalFile, journalNumbers } from '../../electron/host/saves/files'
import { Client } from '../hosting/client'
import { HostProcess } from '../hosting/host-process'
import { bundle } from '../support/bundle'
import { runCommand } from '../support/command'
import { writeTranscript } from './format'
import { gameStory } from './game-story'
import { lobbyStory } from './lobby-story'
import { Recorder, tokenFor } from './recorder'
import { Session } from './session'

const NAMES = ['Mei', 'Tom', 'Priya', 'Omar', 'Lena', 'Dusty', 'Gus', 'Ada']
const WITH_DODGE_CITY = ['base', 'dodge-city']
const TABLES: Record<string, { players: string[]; sets: Settings['sets'] }> = {
  lobby: { players: [], sets: ['base'] },
  'base-five': { players: NAMES.slice(0, 5), sets: ['base'] },
  'dodge-city-three': { players: NAMES.slice(0, 3), sets: WITH_DODGE_CITY },
  'dodge-city-eight': { players: NAMES, sets: WITH_DODGE_CITY },
}

/** The release's own journal of a table at which it has just dealt to the players, if there are any. */
async function firstSave(program: string, players: string[], sets: Settings['sets']): Promise<string> {
  const host = await new HostProcess(program, { name: 'Game night', settings: { sets } }).start()
  for (const name of players) {
    await (await Client.connect(host.url, { token: tokenFor(name) })).send({ type: 'join', name })
  }
  if (players.length > 0) await (await Client.connect(host.url, { hostKey: host.hostKey })).send({ type: 'start' })
  const save = readFileSync(journalFile(host.dataDir, journalNumbers(host.dataDir)[0] ?? 0), 'utf8')
  await host.remove()
  return save
}

void runCommand(async () => {
  const [checkout, label] = process.argv.slice(2)
  if (!checkout || !label) throw new Error("Give the folder of a release's checkout, and a label such as its version")
  const program = bundle(join(checkout, 'scripts/hosting/host-main.ts'))
  for (const [name, { players, sets }] of Object.entries(TABLES)) {
    const save = await firstSave(program.file, players, sets)
    const recorder = new Recorder(await new Session(program.file, save).start())
    await (players.length > 0 ? gameStory(recorder, players) : lobbyStory(recorder)).finally(() =>
      recorder.session.close(),
    )
    writeTranscript(`${label}-${name}`, { save, steps: recorder.steps })
    console.log(`Recorded ${recorder.steps.length} steps of ${name}`)
  }
  program.remove()
})
