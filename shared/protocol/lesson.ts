import type { SetId } from '../engine/public'

/** How long the TV shows each page of the how-to-play. The first includes a moment to load it. */
export const LESSON_PAGES_MS = [14_000, 9000, 8000, 8000, 7000, 9000, 7000] as const
const SET_PAGE_MS = 18_000

export interface LessonView {
  /** From 0. */
  page: number
  paused?: true
  /** The sets with rules of their own, each of which adds a page. */
  sets?: SetId[]
}

export const lessonPagesMs = (sets: readonly SetId[] = []): number[] => [
  ...LESSON_PAGES_MS,
  ...sets.map(() => SET_PAGE_MS),
]

export const lessonMsBefore = (page: number, sets?: readonly SetId[]): number =>
  lessonPagesMs(sets)
    .slice(0, page)
    .reduce((sum, ms) => sum + ms, 0)
