import { once } from 'node:events'
import { parentPort, Worker } from 'node:worker_threads'

/** Games make much short-lived garbage, and go a tenth faster with room for it. */
const resourceLimits = { maxYoungGenerationSizeMb: 384 }

export interface Crew<Job, Answer> {
  /** Takes a job for each thread, and gives the answers in the same order. */
  ask(jobs: Job[]): Promise<Answer[]>
  dismiss(): Promise<unknown>
}

/** Starts a thread that runs `script` for each of the `gear`, which it finds as its `workerData`. */
export function crewOf<Job, Answer>(script: URL, gear: unknown[]): Crew<Job, Answer> {
  const workers = gear.map((workerData) => new Worker(script, { resourceLimits, workerData }))
  async function answerOf(worker: Worker, job: Job | undefined): Promise<Answer> {
    worker.postMessage(job)
    const [answer] = (await once(worker, 'message')) as [Answer]
    return answer
  }
  return {
    ask: (jobs) => Promise.all(workers.map((worker, at) => answerOf(worker, jobs[at]))),
    dismiss: () => Promise.all(workers.map((worker) => worker.terminate())),
  }
}

/** The other end of `crewOf`. */
export function work<Job>(answer: (job: Job) => unknown): void {
  parentPort!.on('message', (job: Job) => parentPort!.postMessage(answer(job)))
}
