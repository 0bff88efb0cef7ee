/** The newest version, which today's screens speak. A table says which it needs: see `versionOf`. */
export const PROTOCOL_VERSION = 2
const FIRST_VERSION = 1

/** Which side has to be updated before the two can talk, if either. A host also speaks every version before its own. */
export function guestMismatch(guest: number): 'update-guest' | 'update-host' | undefined {
  if (guest < FIRST_VERSION) return 'update-guest'
  return guest > PROTOCOL_VERSION ? 'update-host' : undefined
}

/** The same, as a guest's app sees it. */
export function hostMismatch(needed: number): 'update-guest' | 'update-host' | undefined {
  if (needed < FIRST_VERSION) return 'update-host'
  return needed > PROTOCOL_VERSION ? 'update-guest' : undefined
}
