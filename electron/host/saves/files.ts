import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { isMissing } from '../host-error'

const NAME = /^table-(\d{1,15})\.journal$/

export const savesIn = (dataDir: string): string => join(dataDir, 'saves')

export const journalFile = (dataDir: string, number: number): string =>
  join(savesIn(dataDir), `table-${number}.journal`)

/** The numbers of the journals in a data folder, the newest first. Throws if the folder cannot be read. */
export function journalNumbers(dataDir: string): number[] {
  try {
    const numbers = readdirSync(savesIn(dataDir)).map((name) => Number(NAME.exec(name)?.[1]))
    return numbers.filter(Number.isInteger).sort((a, b) => b - a)
  } catch (error) {
    if (isMissing(error)) return []
    throw error
  }
}
