import { untuned, type Tuning } from '@shared/bots/tuning'
import { seededRandom } from '@shared/engine'
import { shuffled } from '@shared/engine/kit'
import { progress } from '../support/command'
import { ClueLearner } from './clues'
import { EvaluatorLearner, fit } from './fit'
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
/** A step takes this many of the bots' own games, and as many of the earlier ones, so that those are not forgotten. */
const OWN_A_STEP = 16
const RATES = { taughtClues: 0.006, ownClues: 0.004, evaluator: 0.007, ownEvaluator: 0.0013 }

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

/** The bots play with what they have learnt, and so learn to read each other and what their own choices bring about. */
async function practise(play: Play, games: number, tuning: Tuning, earlier: Lesson[]): Promise<void> {
  const reading = new ClueLearner(tuning.clues)
  const judging = new EvaluatorLearner(tuning)
  const random = seededRandom(1)
  const revised = shuffled(random, earlier)
  for await (const { notes, left } of roundsOf(play, 'own', games, tuning)) {
    reading.learn(examplesIn(notes), RATES.ownClues * left)
    const lessons = shuffled(random, lessonsIn(notes))
    while (lessons.length > 0)
      judging.learn([...lessons.splice(-OWN_A_STEP), ...revised.splice(-OWN_A_STEP)], RATES.ownEvaluator * left)
  }
}

/** `loss` is the mean surprise at the winners of the teacher's games, in nats. */
export async function train(play: Play, course: Course): Promise<{ tuning: Tuning; loss: number }> {
  const tuning = untuned()
  const lessons = await watch(play, course, tuning)
  const loss = fit(tuning, lessons, EPOCHS, RATES.evaluator)
  await practise(play, course.own, tuning, lessons)
  return { tuning, loss }
}
