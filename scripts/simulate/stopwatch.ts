import type { Bot } from '@shared/bots'
import { quantile, rounded } from '../support/statistics'

/** The wall clock also counts a wait for a busy core, and the processor's clock other threads, so the lesser is taken. */
function timeOf<Result>(work: () => Result): [Result, milliseconds: number] {
  const [started, used] = [performance.now(), process.cpuUsage()]
  const result = work()
  const { user, system } = process.cpuUsage(used)
  return [result, Math.min(performance.now() - started, (user + system) / 1000)]
}

/** Times decisions as the host meets them: reading the news since the last one, and then choosing. */
export class Stopwatch {
  private readonly times: number[] = []

  timed(bot: Bot): Bot {
    let reading = 0
    return {
      observe(events) {
        reading = timeOf(() => bot.observe(events))[1]
      },
      decide: (view, know) => {
        const [move, time] = timeOf(() => bot.decide(view, know))
        this.times.push(reading + time)
        return move
      },
    }
  }

  get decisionMs(): { mean: number; p50: number; p99: number; max: number } {
    const at = (share: number) => rounded(quantile(this.times, share), 3)
    const mean = rounded(this.times.reduce((sum, time) => sum + time, 0) / this.times.length, 3)
    return { mean, p50: at(0.5), p99: at(0.99), max: at(1) }
  }
}
