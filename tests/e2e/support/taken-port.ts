import { once } from 'node:events'
import { createServer } from 'node:net'
import type { TestHost } from '../../support/host'

/** Restarts the host while another program has its port. Returns a function that ends that program. */
export async function restartWithPortTaken(host: TestHost) {
  const other = createServer((socket) => socket.destroy()).unref()
  await host.restart(() => once(other.listen(host.port, '127.0.0.1'), 'listening'))
  return () => once(other.close(), 'close')
}
