import type { Merge } from '@shared/season'
import { writeFileSync } from 'atomically'
import { readFileSync } from 'node:fs'
import * as v from 'valibot'
import { isMissing } from '../host-error'
import { PRIVATE_FILE } from '../saves/private-file'

const HEADER = { format: 'sundown-season-names', version: 1 } as const

const name = v.pipe(v.string(), v.maxLength(1000))
const merge = v.object({ from: name, into: name })
const fileSchema = v.object({
  format: v.literal(HEADER.format),
  version: v.literal(HEADER.version),
  merges: v.array(merge),
})

export const nameChangeSchema = v.union([v.strictObject({ merge }), v.strictObject({ split: name })])

/** Undefined for a file that is damaged or from a later version, which must not be written over. */
export function readMerges(file: string): Merge[] | undefined {
  try {
    return v.parse(fileSchema, JSON.parse(new TextDecoder().decode(readFileSync(file)))).merges
  } catch (error) {
    return isMissing(error) ? [] : undefined
  }
}

export function writeMerges(file: string, merges: Merge[]): void {
  writeFileSync(file, `${JSON.stringify({ ...HEADER, merges }, null, 2)}\n`, PRIVATE_FILE)
}
