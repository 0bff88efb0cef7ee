import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib'

const FOLDER = 'tests/fixtures/transcripts'
const EXTENSION = '.json.br'

export interface HttpRequest {
  method: string
  path: string
  headers?: Record<string, string>
  body?: string
}

export type Action =
  | { open: string; wire?: 'poll' }
  | { by: string; text: string }
  | { drop: string }
  | { http: HttpRequest }
  | { restart: true }

/** By screen, what it has been told. An HTTP response is under `http`. */
export type Heard = Record<string, Record<string, unknown>>

export interface Transcript {
  /** The journal that the host starts from. It holds the host's key, and the key that shuffles the cards. */
  save: string
  /** A part that is left out of `heard` is as it was in the step before. */
  steps: { action: Action; heard: Heard }[]
}

export const transcriptNames = (): string[] => readdirSync(FOLDER).map((file) => file.replace(EXTENSION, ''))

export const readTranscript = (name: string): Transcript =>
  JSON.parse(brotliDecompressSync(readFileSync(join(FOLDER, name + EXTENSION))).toString())

/** Throws if it exists: what a release said is never recorded again. */
export function writeTranscript(name: string, transcript: Transcript): void {
  writeFileSync(join(FOLDER, name + EXTENSION), brotliCompressSync(JSON.stringify(transcript)), { flag: 'wx' })
}
