/** Resolves when the host answers at all. */
export const knock = (signal: AbortSignal): Promise<unknown> => fetch('/info', { cache: 'no-store', signal })
