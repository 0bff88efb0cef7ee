import { untuned, type Tuning } from '@shared/bots/tuning'
import { progress } from '../support/command'
import { ClueLearner } from './clues'
import { fit } from './fit'
import type { Stage } from './games'
import type { Lesson } from './lesson'
import { keptFrom, noAnswers, type Notes } from './study'

/** Plays some deals of a stage with a tuning, and gives what each teaches. */
export type Play = (stage: Stage, deals: number[], tuning: Tuning) => Promise<Notes[]>

/** How many games each stage has. */
export type Course = Record<Stage, number>

/** How many deals are played before the clues are learnt anew. */
const ROUND = 1000
/** The share of the teacher's games that teaches the evaluator nothing, since the table cannot read roles yet. */
const EARLY = 0.02
const EPOCHS = 3
/** The last fit goes over one in so many of the earlier games again, so that they are not forgotten. */
const REVISED = 4
const RATES = { taughtClues: 0.006, ownClues: 0.004, evaluator: 0.007, ownEvaluator: 0.002 }

/** The rounds of a stage, each with the share of it that is left. It takes the deals that follow those of the tuning. */
async function* roundsOf(play: Play, stage: Stage, games: number, tuning: Tuning) {
  const report = progress(games, `${stage} games`)
  for (let done = 0; done < games; done += ROUND) {
    const deals = Array.from({ length: Math.min(ROUND, games - done) }, () => tuning.games++)
    // What is laid out for a tuning is kept by its identity, and this one is still changing.
    yield { notes: await play(stage, deals, structuredClone(tuning)), done, left: 1 - done / games }
    report(done + deals.length)
  }
}

const lessonsIn = (notes: Notes[]) => notes.flatMap(({ lesson }) => lesson ?? [])
const examplesIn = (notes: Notes[]) => notes.flatMap(({ examples }) => examples)

/** Watches the teacher. It learns to read roles and hands as it goes, and gives the positions. */
async function watch(play: Play, { taught, careless }: Course, tuning: Tuning): Promise<Lesson[]> {
  const learner = new ClueLearner(tuning.clues)
  const lessons: Lesson[] = []
  const sums = noAnswers()
  for await (const { notes, done, left } of roundsOf(play, 'taught', taught, tuning)) {
    learner.learn(examplesIn(notes), RATES.taughtClues * left)
    if (done >= Math.floor(EARLY * taught)) lessons.push(...lessonsIn(notes))
    for (const { answers } of notes)
      answers.forEach((counts, hand) => counts.forEach((count, sort) => (sums[hand]![sort]! += count)))
  }
  tuning.kept = keptFrom(sums)
  for await (const { notes } of roundsOf(play, 'careless', careless, tuning)) lessons.push(...lessonsIn(notes))
  return lessons
}

/** The bots play with what they have learnt, and so learn to read each other and to value what the teacher never saw. */
async function practise(play: Play, games: number, tuning: Tuning, earlier: Lesson[]): Promise<number> {
  const learner = new ClueLearner(tuning.clues)
  const lessons: Lesson[] = []
  for await (const { notes, left } of roundsOf(play, 'own', games, tuning)) {
    learner.learn(examplesIn(notes), RATES.ownClues * left)
    lessons.push(...lessonsIn(notes))
  }
  const revised = earlier.filter((_, at) => at % REVISED === 0)
  return fit(tuning, [...revised, ...lessons], 1, RATES.ownEvaluator)
}

/** `loss` is the mean surprise at the winner, in nats. */
export async function train(play: Play, course: Course): Promise<{ tuning: Tuning; loss: number }> {
  const tuning = untuned()
  const lessons = await watch(play, course, tuning)
  fit(tuning, lessons, EPOCHS, RATES.evaluator)
  return { tuning, loss: await practise(play, course.own, tuning, lessons) }
}
