// One device on the test LAN. It prints what it sees as lines of JSON, and ends when its input does.
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { startHost, watchTables } from '../../../electron/host'
import { Client } from '../../../scripts/hosting/client'

const print = (line: object) => console.log(JSON.stringify(line))

const ROLES = {
  async host(dataDir: string, name: string) {
    const host = await startHost({ dataDir, name, rendererDir: dataDir })
    const client = await Client.connect(host.localUrl, { hostKey: host.hostKey })
    client.on('change', () => print(client.room))
    print(client.room)
    return (line: string) => (line === 'close' ? host.close() : client.send(JSON.parse(line)))
  },

  async launcher() {
    watchTables((tables) => print({ tables }))
  },

  /** Another program that will not share the mDNS port. */
  async squatter() {
    await once(createSocket('udp4').bind(5353), 'listening')
    print({ bound: true })
  },
}

const [role, ...details] = process.argv.slice(2)
void ROLES[role](...details).then((obey) => {
  createInterface(process.stdin)
    .on('line', (line) => obey(line))
    .on('close', () => process.exit())
})
