import { parseState, type EventRecord } from '@shared/engine'
import type { SavedTable } from '@shared/launcher'
import type { HostNotice } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import { readFileSync, statSync } from 'node:fs'
import * as v from 'valibot'
import { Match } from '../room/match'
import { journalFile, journalNumbers } from './files'
import { entrySchema, headerSchema, SAVE_VERSION, type Entry, type Save } from './format'
import { decodeLine } from './lines'

type Reading = { kind: 'newer' } | { kind: 'damaged'; save?: Save } | { kind: 'whole'; save: Save }

/** Undefined unless the game opens under today's rules and fits the seats. */
function saveOf({ match, ...rest }: Entry, history: readonly EventRecord[]): Save | undefined {
  if (!match) return rest
  try {
    const { from, records, ...saved } = match
    const state = parseState(RULE_BOOK, match.state)
    const data = state && { ...saved, state, records: history.slice(0, from + records.length) }
    return data && new Match(data).view().players.length === rest.table.seats.length
      ? { ...rest, match: data }
      : undefined
  } catch {
    return undefined
  }
}

/** Reads up to the first line that is damaged: the history after a gap is of no use. */
function readJournal(text: string): Reading {
  const [first = '', ...lines] = text.trim().split('\n')
  const header = decodeLine(first)
  if (!v.is(headerSchema, header)) return { kind: 'damaged' }
  if (header.version > SAVE_VERSION) return { kind: 'newer' }

  const entries: Entry[] = []
  let history: EventRecord[] = []
  for (const line of lines) {
    const { success, output: entry } = v.safeParse(entrySchema, decodeLine(line))
    if (!success || (entry.match && entry.match.from !== history.length)) break
    history = history.concat(entry.match?.records ?? [])
    entries.push(entry)
  }

  for (const [index, entry] of [...entries.entries()].reverse()) {
    const save = saveOf(entry, history)
    if (save) return { kind: index === lines.length - 1 ? 'whole' : 'damaged', save }
  }
  return { kind: 'damaged' }
}

function readFile(file: string): Reading {
  try {
    return readJournal(readFileSync(file, 'utf8'))
  } catch {
    return { kind: 'damaged' }
  }
}

export interface Loaded {
  save?: Save
  savedAt?: number
  notice?: Extract<HostNotice, 'save-recovered' | 'save-lost' | 'save-newer'>
  /** The journals that a new one makes needless, the newest first. A newer version's are never among them. */
  replaceable: string[]
}

/** Finds the last good state in a data folder, and changes nothing there. */
export function loadSave(dataDir: string): Loaded {
  const journals = journalNumbers(dataDir)
    .map((number) => journalFile(dataDir, number))
    .map((file) => ({ file, ...readFile(file) }))
  const replaceable = journals.filter(({ kind }) => kind !== 'newer').map(({ file }) => file)

  for (const journal of journals) {
    if (journal.kind === 'newer') return { notice: journal === journals[0] ? 'save-newer' : 'save-lost', replaceable }
    if (!journal.save) continue
    const notice = journal === journals[0] && journal.kind === 'whole' ? undefined : 'save-recovered'
    return { save: journal.save, savedAt: statSync(journal.file).mtimeMs, notice, replaceable }
  }
  return { notice: journals.length > 0 ? 'save-lost' : undefined, replaceable }
}

/** What starting a host on this data folder would resume. */
export function savedTable(dataDir: string): SavedTable {
  const { save, savedAt = 0, notice } = loadSave(dataDir)
  if (!save) return { kind: notice === 'save-newer' ? 'newer' : notice ? 'lost' : 'none' }
  const { table, match } = save
  const playing = match !== undefined && !new Match(match).isOver
  return { kind: 'saved', name: table.name, playing, players: table.seats.map(({ name }) => name), savedAt }
}
