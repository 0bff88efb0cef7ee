import type { Bot } from '@shared/bots'
import { quantile, rounded } from '../support/statistics'

/** Times decisions as the host meets them: reading the news since the last one, and then choosing. */
export class Stopwatch {
  private readonly times: number[] = []

  timed(bot: Bot): Bot {
    let reading = 0
    return {
      observe(events) {
        const started = performance.now()
        bot.observe(events)
        reading = performance.now() - started
      },
      decide: (view, know) => {
        const started = performance.now()
        const move = bot.decide(view, know)
        this.times.push(reading + performance.now() - started)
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
