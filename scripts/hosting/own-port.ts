// A port that the system picks can go to another process while a host restarts. These lie below that range.
import { once } from 'node:events'
import { createServer } from 'node:net'
import { isPortTaken } from '../../electron/host/server/ports'

const LOOPBACK = '127.0.0.1'
const [FIRST, END, BLOCK] = [20_000, 32_000, 100]

/** A process owns a block for as long as it listens on the block's first port. */
async function claimBlock(): Promise<number> {
  for (let port = FIRST; port < END; port += BLOCK) {
    const claim = createServer((socket) => socket.destroy()).unref()
    if (await once(claim.listen(port, LOOPBACK), 'listening').then(Boolean, () => false)) return port
  }
  throw new Error('No block of ports is free')
}

let block: Promise<number> | undefined
let given = 0

/** A free port on loopback that no other test or measurement will take. */
export async function ownPort(): Promise<number> {
  const first = await (block ??= claimBlock())
  for (let tries = 1; tries < BLOCK; tries++) {
    const port = first + 1 + (given++ % (BLOCK - 1))
    if (!(await isPortTaken(LOOPBACK, port))) return port
  }
  throw new Error('Every port of this process is in use')
}
