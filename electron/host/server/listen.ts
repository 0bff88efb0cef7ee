import { LIMITS } from '@shared/protocol'
import { once } from 'node:events'
import { createServer, type Server } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { errorCode, HostError } from '../host-error'
import { ANY_PORT, isPortTaken } from './ports'

/** Browsers open up to six sockets each for files. */
const SOCKETS_PER_SCREEN = 6

export interface OpenPort {
  server: Server
  address: string
  port: number
  close(): Promise<void>
}

async function bind(server: Server, host: string, ports: readonly number[]): Promise<void> {
  let code = ''
  for (const port of ports) {
    if (port !== ANY_PORT && (await isPortTaken(host, port))) continue
    try {
      await once(server.listen({ host, port }), 'listening')
      return
    } catch (error) {
      code = errorCode(error)
      // Windows refuses the ports that it has reserved with EACCES.
      if (code === 'EADDRINUSE' || code === 'EACCES') continue
      throw new HostError('bad-address', `Cannot listen on ${host}: it is not an address of this machine (${code}).`)
    }
  }
  throw new HostError('port-busy', `Port ${ports[0]} ${code === 'EACCES' ? 'is not allowed' : 'is already in use'}.`)
}

/** Listens on the first of the ports that is free. */
export async function listen(host: string, ports: readonly number[]): Promise<OpenPort> {
  const server = createServer({ requestTimeout: LIMITS.silenceMs, connectionsCheckingInterval: LIMITS.silenceMs })
  server.keepAliveTimeout = 2 * LIMITS.silenceMs
  server.maxConnections = SOCKETS_PER_SCREEN * LIMITS.connections
  const sockets = new Set<Socket>()
  server.on('connection', (socket) => sockets.add(socket.on('close', () => sockets.delete(socket))))
  await bind(server, host, ports)

  const { address, port } = server.address() as AddressInfo
  const close = async () => {
    const closed = new Promise((resolve) => server.close(resolve))
    sockets.forEach((socket) => socket.destroy())
    await closed
  }
  return { server, address, port, close }
}
