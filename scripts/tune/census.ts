import type { ByHabit } from '@shared/bots/memory/habits'
import { HAND_SORTS, NO_ANSWER } from '@shared/bots/memory/hands'
import type { Tuning } from '@shared/bots/tuning'

/** What is learnt by plain counting. */
export interface Census {
  /** How many of each sort of answer lay in each sort of hand, and last in the deck. */
  answers: number[][]
  /** How often careful players showed each habit, and then careless ones. */
  habits: [ByHabit, ByHabit]
}

/** The most that a habit says each time, as a logarithm. People keep to an order less strictly than bots do. */
const PLAINEST = 2

export const emptyCensus = (): Census => ({
  answers: Array.from({ length: HAND_SORTS + 1 }, () => Array<number>(NO_ANSWER + 1).fill(0)),
  habits: [{}, {}],
})

export function addHabits(sums: ByHabit, counts: ByHabit): void {
  for (const habit in counts) sums[habit] = (sums[habit] ?? 0) + counts[habit]!
}

export function addCensus(sums: Census, { answers, habits }: Census): void {
  answers.forEach((counts, hand) => counts.forEach((count, sort) => (sums.answers[hand]![sort]! += count)))
  habits.forEach((counts, manner) => addHabits(sums.habits[manner]!, counts))
}

function keptFrom(answers: number[][]): number[][] {
  const unseen = answers[0]!.map((_, sort) => answers.reduce((sum, counts) => sum + counts[sort]!, 1))
  return answers.slice(0, HAND_SORTS).map((counts) => {
    const shares = counts.map((count, sort) => (count + 1) / unseen[sort]!)
    return shares.map((share) => share / shares[NO_ANSWER]!)
  })
}

function habitsFrom([careful, careless]: Census['habits']): ByHabit {
  const all = Object.keys({ ...careful, ...careless }).sort()
  const firstStep = (habit: string) => habit.split(' ')[0]
  const shareIn = (counts: ByHabit, habit: string) => {
    const alike = all.filter((other) => firstStep(other) === firstStep(habit))
    return ((counts[habit] ?? 0) + 1) / alike.reduce((sum, other) => sum + (counts[other] ?? 0) + 1, 0)
  }
  const said = (habit: string) => Math.log(shareIn(careless, habit) / shareIn(careful, habit))
  return Object.fromEntries(all.map((habit) => [habit, Math.max(-PLAINEST, Math.min(PLAINEST, said(habit)))]))
}

export const learntFrom = ({ answers, habits }: Census): Pick<Tuning, 'kept' | 'habits'> => ({
  kept: keptFrom(answers),
  habits: habitsFrom(habits),
})
