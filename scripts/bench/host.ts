import { bundleHost, HostProcess } from '../hosting/host-process'
import { progress } from '../support/command'
import { quantile, rounded } from '../support/statistics'
import { BenchTable } from './table'

const SPECTATORS = 70
const WARM_UP_MOVES = 1000
const TIMED_MOVES = 2000
const WARM_UP_GAMES = 20
const SOAK_GAMES = 200

async function withHost<Figures>(measure: (host: HostProcess) => Promise<Figures>): Promise<Figures> {
  const program = bundleHost()
  const host = new HostProcess(program.file)
  try {
    return await measure(await host.start())
  } finally {
    await host.remove()
    program.remove()
  }
}

const timeMoves = (spectators: number) =>
  withHost(async (host) => {
    const table = await new BenchTable(host).seat(spectators)
    for (const moves of [WARM_UP_MOVES, TIMED_MOVES]) {
      Object.assign(table, { latencies: [], bytes: 0 })
      while (table.latencies.length < moves) await table.playGame()
    }
    table.close()
    const { latencies, bytes, size } = table
    const [p50, p99] = [0.5, 0.99].map((share) => rounded(quantile(latencies, share)))
    return { p50, p99, bytes: Math.round(bytes / latencies.length / size) }
  })

export async function latency() {
  const { p50, p99, bytes } = await timeMoves(0)
  return { latencyP50Ms: p50, latencyP99Ms: p99, bytesPerUpdate: bytes }
}

export async function crowd() {
  const { p50, p99 } = await timeMoves(SPECTATORS)
  return { crowdLatencyP50Ms: p50, crowdLatencyP99Ms: p99 }
}

/** Measured in the lobby, so that the length of the last game does not count. */
export const memory = () =>
  withHost(async (host) => {
    const table = await new BenchTable(host).seat(SPECTATORS)
    const report = progress(SOAK_GAMES, 'games')
    const figures: Record<string, number> = {}
    for (let game = 1; game <= SOAK_GAMES; game++) {
      await table.playGame()
      report(game)
      if (![WARM_UP_GAMES, SOAK_GAMES / 2, SOAK_GAMES].includes(game)) continue
      await table.backToLobby()
      const { heapUsed, rss } = await host.memory()
      figures[`heapMbAfter${game}Games`] = rounded(heapUsed / 1e6)
      figures[`residentMbAfter${game}Games`] = rounded(rss / 1e6, 0)
    }
    table.close()
    return figures
  })
