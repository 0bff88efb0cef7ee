import { DEFAULT_PORT } from '@shared/protocol'
import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { errorCode } from '../host-error'

export const ANY_PORT = 0
const PORTS_TRIED = 20
const LOOPBACK = '127.0.0.1'
const INCLUDE_LOOPBACK = ['0.0.0.0', '::', LOOPBACK]
const ANSWER_MS = 500

/** A phone's storage, and so its seat, is tied to the port: the saved one comes first unless another is asked for. */
export function portsToTry(asked: number | undefined, saved: number | undefined): number[] {
  if (asked) return [asked]
  const usual = asked === ANY_PORT ? [] : Array.from({ length: PORTS_TRIED }, (_, next) => DEFAULT_PORT + next)
  return [...(saved ? [saved] : []), ...usual, ANY_PORT]
}

function answersAtLoopback(port: number): Promise<boolean> {
  const socket = connect({ host: LOOPBACK, port, timeout: ANSWER_MS })
  return new Promise<boolean>((resolve) => {
    // A socket that is given this very port as its own connects to itself.
    socket.on('connect', () => resolve(socket.localPort !== port))
    for (const silence of ['error', 'timeout']) socket.on(silence, () => resolve(false))
  }).finally(() => socket.destroy())
}

/**
 * macOS and Windows let one program listen on a port at every address while another has it at 127.0.0.1. The laptop's
 * own window would then open the other program, so being able to listen does not prove that a port is free.
 */
export async function isPortTaken(host: string, port: number): Promise<boolean> {
  const trial = createServer((socket) => socket.destroy())
  try {
    await once(trial.listen({ host, port }), 'listening')
  } catch (error) {
    return errorCode(error) === 'EADDRINUSE'
  }
  await once(trial.close(), 'close')
  return INCLUDE_LOOPBACK.includes(host) && answersAtLoopback(port)
}
