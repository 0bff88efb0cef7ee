import { createBot, type Bot, type Level } from '@shared/bots'
import { HARD, NORMAL } from '@shared/bots/levels'
import { Thinker } from '@shared/bots/thinker'
import type { Tuning } from '@shared/bots/tuning'
import { RULE_BOOK } from '@shared/sets'
import { progress } from '../support/command'
import { fit } from './fit'
import { record, type Recording } from './games'
import { Study } from './study'

export interface Course {
  /** How many games of the teacher's come first. It plays ten times as fast as the bots that are being trained. */
  taught: number
  lesson(deal: number): Recording
  /** How many games the bots then play among themselves, with what they have learnt. */
  own: number
}

/** Fewer worlds than in earnest, for more games. */
const WORLDS = 4

function pupils(tuning: Tuning) {
  const skills = { hard: { ...HARD, tuning, worlds: WORLDS }, normal: { ...NORMAL, tuning } }
  return (level: Level, seed: number): Bot =>
    level === 'hard' || level === 'normal' ? new Thinker(RULE_BOOK, skills[level], seed) : createBot(level, seed)
}

export function train({ taught, lesson, own }: Course): { tuning: Tuning; loss: number } {
  const study = new Study()
  const report = progress(taught + own, 'games')
  function learnFrom(first: number, count: number, play: (deal: number) => Recording) {
    for (let deal = first; deal < first + count; deal++) {
      study.add(deal, play(deal))
      report(deal + 1)
    }
    return fit(study)
  }
  const learnt = learnFrom(0, taught, lesson)
  if (own === 0) return learnt
  const create = pupils(learnt.tuning)
  study.clues.loosen()
  return learnFrom(taught, own, (deal) => record(deal, create))
}
