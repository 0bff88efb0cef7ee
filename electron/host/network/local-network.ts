import { errorCode } from '../host-error'

/** macOS answers "no route to host" to a program that lacks the Local Network permission. */
export const isLocalNetworkDenied = (error: unknown): boolean =>
  process.platform === 'darwin' && errorCode(error) === 'EHOSTUNREACH'
