import { once } from 'node:events'
import { parentPort, Worker } from 'node:worker_threads'
import type { Notes } from './study'
import type { Play } from './train'

/** Games make much short-lived garbage, and go a tenth faster with room for it. */
const resourceLimits = { maxYoungGenerationSizeMb: 384 }

/** Shares the deals among threads that run `script`. The notes come back in order, so the number of threads changes nothing. */
export function crewOf(script: URL, size: number): { play: Play; dismiss(): Promise<unknown> } {
  const workers = Array.from({ length: size }, () => new Worker(script, { resourceLimits }))
  return {
    async play(stage, deals, tuning) {
      const share = Math.ceil(deals.length / size)
      const answers = workers.map((worker, at) => {
        worker.postMessage([stage, deals.slice(at * share, (at + 1) * share), tuning])
        return once(worker, 'message') as Promise<[Notes[]]>
      })
      return (await Promise.all(answers)).flat(2)
    },
    dismiss: () => Promise.all(workers.map((worker) => worker.terminate())),
  }
}

/** The other end of `crewOf`. */
export function work(play: (...job: Parameters<Play>) => Notes[]): void {
  parentPort!.on('message', (job: Parameters<Play>) => parentPort!.postMessage(play(...job)))
}
