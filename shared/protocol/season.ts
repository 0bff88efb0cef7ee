import * as v from 'valibot'

/** What of the season to show. The standings are shown eight at a time, beginning at `from`. */
export const seasonPageSchema = v.variant('picture', [
  v.object({ picture: v.literal('standings'), from: v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(0))) }),
  v.object({ picture: v.literal('ratings') }),
  v.object({ picture: v.literal('person'), name: v.pipe(v.string(), v.maxLength(256)) }),
])

export type SeasonPage = v.InferOutput<typeof seasonPageSchema>

/** The TV fetches the season from `/season`, and again when `revision` changes. */
export interface SeasonOnTv {
  page: SeasonPage
  revision: number
}
