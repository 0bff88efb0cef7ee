// The real host in a process of its own, started by HostProcess. It ends when its parent does.
import { startHost } from '../../electron/host'

process.on('disconnect', () => process.exit())
process.on('message', () => {
  globalThis.gc?.()
  process.send?.(process.memoryUsage())
})
void startHost(JSON.parse(process.argv[2] ?? '')).then((host) =>
  process.send?.({ url: host.localUrl, hostKey: host.hostKey }),
)
