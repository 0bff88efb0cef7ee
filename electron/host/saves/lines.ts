import { createHash } from 'node:crypto'

const CHECKSUM_LENGTH = 8

const checksum = (json: string) => createHash('sha256').update(json).digest('hex').slice(0, CHECKSUM_LENGTH)

export const encodeLine = (json: string): string => `${checksum(json)} ${json}\n`

/** Undefined for a line that is torn or damaged. */
export function decodeLine(line: string): unknown {
  const json = line.slice(CHECKSUM_LENGTH + 1).trimEnd()
  if (line.slice(0, CHECKSUM_LENGTH) !== checksum(json)) return undefined
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}
