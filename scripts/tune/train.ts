import { untuned, type Numbers, type Tuning } from '@shared/bots/tuning'
import { seededRandom } from '@shared/engine'
import { shuffled } from '@shared/engine/kit'
import { progress } from '../support/command'
import { addCensus, emptyCensus, learntFrom } from './census'
import { ClueLearner } from './clues'
import { EvaluatorLearner, fit } from './fit'
import type { Stage } from './games'
import type { Lesson } from './lesson'
import type { Notes } from './study'

/** Plays some deals of a stage with a tuning, and gives what each teaches. */
export type Play = (stage: Stage, deals: number[], tuning: Tuning) => Promise<Notes[]>

/** How many games each stage has. */
export type Course = Record<Stage, number>

/** How many deals are played before the clues are learnt anew. */
const ROUND = 1000
/** The share of the teacher's games that teaches the evaluator nothing, since the table cannot read roles yet. */
const EARLY = 0.02
const EPOCHS = 3
/** A step takes this many of the bots' own games, and as many of the teacher's, so that those are not forgotten. */
const OWN_A_STEP = 16
const RATES = { taughtClues: 0.006, ownClues: 0.004, evaluator: 0.007, ownEvaluator: 0.0013 }

const EVALUATOR_PARTS = ['measures', 'named', 'units', 'sides'] as const

const lessonsIn = (notes: Notes[]) => notes.flatMap(({ lesson }) => lesson ?? [])
const examplesIn = (notes: Notes[]) => notes.flatMap(({ examples }) => examples)

function midway(earlier: Numbers, later: Numbers): Numbers {
  const meanOf = (name: string) => later[name]!.map((value, at) => (value + (earlier[name]?.[at] ?? 0)) / 2)
  return Object.fromEntries(Object.keys(later).map((name) => [name, meanOf(name)]))
}

/** One run of games, which changes its tuning in place. */
class Training {
  constructor(
    private readonly play: Play,
    private readonly course: Course,
    private readonly tuning: Tuning,
  ) {}

  /** Watches the teacher, and gives the positions. */
  async watch(reading?: ClueLearner): Promise<Lesson[]> {
    const lessons: Lesson[] = []
    for await (const { notes, done, left } of this.roundsOf('taught')) {
      reading?.learn(examplesIn(notes), RATES.taughtClues * left)
      if (!reading || done >= Math.floor(EARLY * this.course.taught)) lessons.push(...lessonsIn(notes))
    }
    for await (const { notes } of this.roundsOf('careless')) lessons.push(...lessonsIn(notes))
    return lessons
  }

  /** The bots play with what they have learnt, and so learn what their own choices bring about. */
  async practise(taught: Lesson[], reading?: ClueLearner): Promise<void> {
    const judging = new EvaluatorLearner(this.tuning)
    const random = seededRandom(1)
    const revised = shuffled(random, taught)
    for await (const { notes, left } of this.roundsOf('own')) {
      reading?.learn(examplesIn(notes), RATES.ownClues * left)
      const lessons = shuffled(random, lessonsIn(notes))
      while (lessons.length > 0)
        judging.learn([...lessons.splice(-OWN_A_STEP), ...revised.splice(-OWN_A_STEP)], RATES.ownEvaluator * left)
    }
  }

  /** The rounds of a stage, each with the share of it that is left. It takes the deals that follow those of the tuning. */
  private async *roundsOf(stage: Stage) {
    const { tuning } = this
    // Each stage is counted afresh, so that the teacher's habits do not drown out the bots' own.
    const census = emptyCensus()
    const games = this.course[stage]
    const report = progress(games, `${stage} games`)
    for (let done = 0; done < games; done += ROUND) {
      const deals = Array.from({ length: Math.min(ROUND, games - done) }, () => tuning.games++)
      // What is laid out for a tuning is kept by its identity, and this one is still changing.
      const notes = await this.play(stage, deals, structuredClone(tuning))
      for (const each of notes) addCensus(census, each.census)
      Object.assign(tuning, learntFrom(census))
      yield { notes, done, left: 1 - done / games }
      report(done + deals.length)
    }
  }
}

/** Learns everything from nothing. */
export async function train(play: Play, course: Course): Promise<Tuning> {
  const tuning = untuned()
  const training = new Training(play, course, tuning)
  const taught = await training.watch(new ClueLearner(tuning.clues))
  fit(tuning, taught, EPOCHS, RATES.evaluator)
  await training.practise(taught, new ClueLearner(tuning.clues))
  return tuning
}

/** Goes on from an earlier tuning, on new deals. The reading of roles stays as it was, since it needs far more games. */
export async function trainOn(play: Play, course: Course, earlier: Tuning): Promise<Tuning> {
  const tuning = structuredClone(earlier)
  const training = new Training(play, course, tuning)
  await training.practise(await training.watch())
  // Each step washes out a little of what the earlier games taught, so the two tunings are averaged.
  for (const part of EVALUATOR_PARTS) tuning[part] = midway(earlier[part], tuning[part])
  return tuning
}
