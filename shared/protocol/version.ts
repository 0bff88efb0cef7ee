export const PROTOCOL_VERSION = 1

/** Which side has to be updated before the two can talk, if either. */
export function versionMismatch(guest: number, host: number): 'update-guest' | 'update-host' | undefined {
  if (guest === host) return undefined
  return guest < host ? 'update-guest' : 'update-host'
}
