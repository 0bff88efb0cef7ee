/** How long the TV shows each page of the how-to-play. The first includes a moment to load it. */
export const LESSON_PAGES_MS = [14_000, 9000, 8000, 8000, 7000, 9000, 7000] as const

export const lessonMsBefore = (page: number): number => LESSON_PAGES_MS.slice(0, page).reduce((sum, ms) => sum + ms, 0)

export interface LessonView {
  /** From 0. */
  page: number
  paused?: true
}
