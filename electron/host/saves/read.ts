import { parseState, type EventRecord } from '@shared/engine'
import type { SavedTable } from '@shared/launcher'
import type { HostNotice } from '@shared/protocol'
import { RULE_BOOK } from '@shared/sets'
import { readFileSync, statSync } from 'node:fs'
import * as v from 'valibot'
import { errorCode, HostError } from '../host-error'
import { Match } from '../room/match'
import { seated } from '../room/state'
import { journalFile, journalNumbers, savesIn } from './files'
import { entrySchema, headerSchema, SAVE_VERSION, type Entry, type Save } from './format'
import { decodeLine } from './lines'
import { parsePast, wholePast } from './past'

type Reading =
  | { kind: 'newer' }
  /** Reading failed, as with no permission. The file itself may be whole. */
  | { kind: 'unreadable'; error: unknown }
  /** A `torn` one lacks only the end of its last line, as after a power cut. */
  | { kind: 'whole' | 'torn' | 'damaged'; save?: Save }

class UnreadableSave extends HostError {
  constructor(
    readonly path: string,
    override readonly cause: unknown,
  ) {
    const advice = 'It has been left as it is. Let this user read it, or move it away to start afresh.'
    super('save-unreadable', `Cannot read ${path} (${errorCode(cause)}). ${advice}`)
  }
}

/** Undefined unless the game opens under today's rules and fits the seats. */
function saveOf({ match, ...rest }: Entry, history: readonly EventRecord[]): Save | undefined {
  if (!match) return rest
  try {
    const { from, records, past, ...saved } = match
    const state = parseState(RULE_BOOK, match.state)
    const data = state && {
      ...saved,
      state,
      past: past && parsePast(past),
      records: history.slice(0, from + records.length),
    }
    return data && new Match(data).view().players.length === rest.table.seats.length
      ? { ...rest, match: data }
      : undefined
  } catch {
    return undefined
  }
}

function withEveryPrediction(entry: Entry, before: Entry | undefined): Entry {
  if (!entry.match?.predictions) return entry
  const { predictionsFrom = 0, predictions, ...match } = entry.match
  const earlier = before?.match?.predictions?.slice(0, predictionsFrom) ?? []
  return { ...entry, match: { ...match, predictions: [...earlier, ...predictions] } }
}

/** Reads up to the first line that is damaged: the history after a gap is of no use. */
function readJournal(text: string): Reading {
  const [first = '', ...lines] = text.trim().split('\n')
  const header = decodeLine(first)
  const flawIn = (goodLines: number) => (text.split('\n').length - 1 <= goodLines ? 'torn' : 'damaged')
  if (!v.is(headerSchema, header)) return { kind: flawIn(0) }
  if (header.version > SAVE_VERSION) return { kind: 'newer' }

  const entries: Entry[] = []
  let history: EventRecord[] = []
  for (const line of lines) {
    const { success, output: entry } = v.safeParse(entrySchema, decodeLine(line))
    if (!success || (entry.match && entry.match.from !== history.length)) break
    history = history.concat(entry.match?.records ?? [])
    if (entry.match?.past) entry.match.past = wholePast(entry.match.past, entries.at(-1)?.match)
    entries.push(withEveryPrediction(entry, entries.at(-1)))
  }

  for (const [index, entry] of [...entries.entries()].reverse()) {
    const save = saveOf(entry, history)
    if (!save) continue
    const kind = index === lines.length - 1 ? 'whole' : flawIn(index + 2)
    return { kind, save: { ...save, unfiled: entries[0]?.unfiled } }
  }
  return { kind: flawIn(1) }
}

function readFile(file: string): Reading {
  try {
    return readJournal(readFileSync(file, 'utf8'))
  } catch (error) {
    return { kind: 'unreadable', error }
  }
}

function journalsIn(dataDir: string): string[] {
  try {
    return journalNumbers(dataDir).map((number) => journalFile(dataDir, number))
  } catch (error) {
    throw new UnreadableSave(savesIn(dataDir), error)
  }
}

export interface Loaded {
  save?: Save
  savedAt?: number
  notice?: Extract<HostNotice, 'save-recovered' | 'save-lost' | 'save-newer'>
  /** The journals that a new one makes needless, the newest first. One that could not be read through is never among them. */
  replaceable: string[]
}

/** Finds the last good state in a data folder, and changes nothing there. Throws if it cannot be read. */
export function loadSave(dataDir: string): Loaded {
  const journals = journalsIn(dataDir).map((file) => ({ file, ...readFile(file) }))
  const replaceable = journals.filter(({ kind }) => kind === 'whole' || kind === 'torn').map(({ file }) => file)

  for (const journal of journals) {
    if (journal.kind === 'unreadable') throw new UnreadableSave(journal.file, journal.error)
    if (journal.kind === 'newer') return { notice: journal === journals[0] ? 'save-newer' : 'save-lost', replaceable }
    if (!journal.save) continue
    const notice = journal === journals[0] && journal.kind === 'whole' ? undefined : 'save-recovered'
    return { save: journal.save, savedAt: statSync(journal.file).mtimeMs, notice, replaceable }
  }
  return { notice: journals.length > 0 ? 'save-lost' : undefined, replaceable }
}

function summaryOf({ save, savedAt = 0, notice }: Loaded): SavedTable {
  if (!save) return { kind: notice === 'save-newer' ? 'newer' : notice ? 'lost' : 'none' }
  const { table, match } = save
  const playing = match !== undefined && !new Match(match).isOver
  return { kind: 'saved', name: table.name, playing, players: seated(table).map(({ name }) => name), savedAt }
}

/** What starting a host on this data folder would resume. */
export function savedTable(dataDir: string): SavedTable {
  try {
    return summaryOf(loadSave(dataDir))
  } catch (error) {
    if (!(error instanceof UnreadableSave)) throw error
    return { kind: 'unreadable', path: error.path, code: errorCode(error.cause) }
  }
}
