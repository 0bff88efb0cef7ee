export type HostErrorCode = 'port-busy' | 'bad-address' | 'data-dir' | 'save-unreadable' | 'already-running'

/** A reason why the host cannot start that its user can put right. The message is one line. */
export class HostError extends Error {
  constructor(
    readonly code: HostErrorCode,
    message: string,
  ) {
    super(message)
  }
}

/** The `ENOSPC` of a system error. */
export const errorCode = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : 'unknown error'

/** The path does not exist. A path that exists and cannot be read is another error. */
export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(errorCode(error))
