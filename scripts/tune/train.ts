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

// Set here, so that adjusting a level needs no new tuning. There are fewer worlds than in earnest, for more games.
const PUPIL = {
  worlds: 3,
  worthwhile: 0.05,
  thrift: { attack: 0.65, attackAll: 0.85, defend: 0.65, heal: 0.7, draw: 0.2, take: 0.5, gear: 0.45, trap: 0.7 },
}
const MIDDLING = { ...PUPIL, worlds: 2, trust: 0.5, error: 3, answerError: 3 }

function pupils(tuning: Tuning) {
  const skills = { hard: { ...HARD, ...PUPIL, tuning }, normal: { ...NORMAL, ...MIDDLING, tuning } }
  return (level: Level, seed: number): Bot =>
    level === 'hard' || level === 'normal' ? new Thinker(RULE_BOOK, skills[level], seed) : createBot(level, seed)
}

/** A rough fit is enough to play by. */
const EPOCHS = { rough: 2, last: 7 }

/** Lets the bots play with what the study has taught them so far, and adds those games to it. */
export function practise(study: Study, { taught, own }: Omit<Course, 'lesson'>, report: (done: number) => void) {
  const create = pupils(fit(study, EPOCHS.rough).tuning)
  for (let deal = taught; deal < taught + own; deal++) {
    study.add(deal, record(deal, create, true), true)
    report(deal + 1)
  }
  return fit(study, EPOCHS.last)
}

export function train(course: Course): { tuning: Tuning; loss: number } {
  const study = new Study()
  const report = progress(course.taught + course.own, 'games')
  for (let deal = 0; deal < course.taught; deal++) {
    study.add(deal, course.lesson(deal))
    report(deal + 1)
  }
  return practise(study, course, report)
}
