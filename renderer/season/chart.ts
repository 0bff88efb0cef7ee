import type { Regular } from '@shared/season'
import { FIRST_RATING } from '@shared/season/rating'

/** How many people one picture holds. */
export const PAGE_SIZE = 8
const STEP = 25

/** Places ratings in a box of 100 by 100, which always holds the rating that everyone begins with. */
export function scaleOf(people: readonly Regular[]) {
  const points = people.flatMap(({ ratings }) => ratings)
  const [games, ratings] = [points.map(([game]) => game), points.map(([, rating]) => rating)]
  const [first, last] = [Math.min(...games), Math.max(...games)]
  const low = Math.floor(Math.min(...ratings, FIRST_RATING - 1) / STEP) * STEP
  const high = Math.ceil(Math.max(...ratings, FIRST_RATING + 1) / STEP) * STEP
  const x = (game: number) => (100 * (game - first)) / (last - first)
  const y = (rating: number) => (100 * (high - rating)) / (high - low)
  const line = ({ ratings }: Regular) => ratings.map(([game, rating]) => `${x(game)},${y(rating)}`).join(' ')
  return { first, last, low, high, y, line }
}
