import type { Staging } from './staging'

/** An event that has waited longer than this is hurried. */
export const BEHIND_MS = 2000
/** Hurried events share the time until they have waited this long. */
const CAUGHT_UP_MS = 3200
const LEAST_HURRY = 2
/** An event this old, or with this much staging queued behind it, is no longer news: it is applied unseen. */
export const STALE_MS = 6000
const MOST_QUEUED_MS = 15_000

export interface Waiting {
  staging: Staging
  arrivedAt: number
}

const total = (queue: Waiting[]) => queue.reduce((sum, { staging }) => sum + staging.ms, 0)

/** How long the first of a live game's waiting events may take. */
export function liveDuration(first: Waiting, rest: Waiting[], now: number): number {
  const { ms, leastMs = 0 } = first.staging
  const waited = now - first.arrivedAt
  if (waited > STALE_MS || total(rest) > MOST_QUEUED_MS) return 0
  if (waited <= BEHIND_MS) return ms
  const late = ms + total(rest.filter(({ arrivedAt }) => now - arrivedAt > BEHIND_MS))
  const hurry = Math.max(LEAST_HURRY, late / Math.max(CAUGHT_UP_MS - waited, 500))
  return Math.max(leastMs, ms / hurry)
}
