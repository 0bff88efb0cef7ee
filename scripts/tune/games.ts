import type { Bot } from '@shared/bots'
import type { Numbers } from '@shared/bots/tuning'
import { seededNumbers, type SetId } from '@shared/engine'
import { FIRST_SET, SET_IDS, VARIANT_IDS } from '@shared/sets/facts'
import { dealOf, playGame, seedOf, type Match } from '../games/play-game'
import { Explorer } from './explorer'
import { Study, type Notes } from './study'

/** Tuning draws its deals from this run alone, so that any small `--seed` of the arena is a fresh test. */
const TUNING_RUN = 20_000_003

const BASE: SetId[] = [FIRST_SET]
const RELEASED: SetId[] = SET_IDS.slice(0, 2)
type Table = Pick<Match, 'players' | 'sets'>
const TABLES: Table[] = [
  { players: 5, sets: BASE },
  { players: 7, sets: BASE },
  { players: 6, sets: RELEASED },
  { players: 4, sets: RELEASED },
  { players: 3, sets: RELEASED },
  { players: 5, sets: BASE },
  { players: 7, sets: BASE },
  { players: 8, sets: RELEASED },
  { players: 5, sets: RELEASED },
  { players: 4, sets: RELEASED },
  { players: 3, sets: RELEASED },
]

/** The teacher knows none of these. */
const LATER = SET_IDS.slice(RELEASED.length)

export type Player = 'teacher' | 'pupil' | 'easy'

/** Who sits at a table, and by what rules. */
export interface Plan {
  match: Omit<Match, 'botFor'>
  seats: Player[]
  /** Whether the careful players sometimes stray from their best move. */
  explores: boolean
  /** A move made at random says nothing of a role, and tables of `easy` alone would make everyone seem careless. */
  teachesClues: boolean
  /** At what share of a pupil's decisions the game forks. */
  forks: number
}

/** Characters are dealt, not picked, so that each is seen equally often. `playerAt` takes a number between 0 and 1. */
function planned(deal: number, playerAt: (lot: number) => Player, table = TABLES[deal % TABLES.length]!): Plan {
  const seed = seedOf(TUNING_RUN, deal)
  const random = seededNumbers(~seed)
  const seats = Array.from({ length: table.players }, () => playerAt(random()))
  return {
    match: { ...table, options: { characters: 'random' }, seed },
    seats,
    explores: false,
    teachesClues: true,
    forks: 0,
  }
}

/** Of six games, one has careless players in it, and four explore. */
function teacherPlan(deal: number): Plan {
  const plan = planned(deal, (lot) => (deal % 6 === 0 && lot < 0.55 ? 'easy' : 'teacher'))
  return { ...plan, explores: deal % 6 >= 2, teachesClues: deal % 6 < 2 }
}

/** A mix of the later sets, and for every fifth deal the variants. */
function withLaterSets(plan: Plan, deal: number): Plan {
  const { players, sets = [] } = plan.match
  const later = LATER.filter((_, at) => (Math.floor(deal / 7) >> at) % 2 === 1)
  const variants = deal % 5 === 0 && players > 3 ? VARIANT_IDS : []
  return { ...plan, match: { ...plan.match, sets: [...sets, ...later], variants } }
}

const bySide = ({ match }: Plan, law: Player, others: Player): Player[] =>
  dealOf(match).game.state.players.map(({ role }) => (role === 'sheriff' || role === 'deputy' ? law : others))

/** Of seven games, two have careless players in any seats, two on the side of the law, two against it, and one in every seat. */
function carelessPlan(deal: number): Plan {
  const turn = deal % 7
  const plan = { ...planned(deal, (lot) => (turn === 6 || lot < 0.55 ? 'easy' : 'teacher')), teachesClues: false }
  // It meets the later sets twenty times as fast as the pupils could.
  if (turn === 6) return withLaterSets(plan, deal)
  const explores = deal % 2 === 0
  if (turn < 2) return { ...plan, explores }
  return { ...plan, seats: turn < 4 ? bySide(plan, 'easy', 'teacher') : bySide(plan, 'teacher', 'easy'), explores }
}

const OFTEN = 0.6
const SELDOM = 0.08

/** The pupils' hardest task is to uphold the law against careless players, above all alone. */
const lawAt =
  (players: number, sets: SetId[], forks = OFTEN) =>
  (deal: number): Plan => {
    const plan = planned(deal, () => 'easy', { players, sets })
    return { ...plan, seats: bySide(plan, 'pupil', 'easy'), teachesClues: false, forks }
  }

/** One pupil among teachers, whose turns are quick to play again. */
function lonePlan(deal: number): Plan {
  const plan = planned(deal, () => 'teacher')
  return { ...plan, seats: ['pupil', ...plan.seats.slice(1)], forks: OFTEN }
}

/** The pupils take most seats, and in every third game they meet the later sets. */
function companyPlan(deal: number): Plan {
  const isLater = deal % 3 === 0
  const plan = planned(deal, (lot) => (lot < 0.25 ? 'easy' : lot < 0.45 && !isLater ? 'teacher' : 'pupil'))
  return { ...(isLater ? withLaterSets(plan, deal) : plan), forks: SELDOM }
}

/** The pupils' own games, and how many of each are played in turn. */
const DRILLS: [games: number, plan: (deal: number) => Plan][] = [
  [8, lawAt(3, RELEASED)],
  [16, lawAt(4, RELEASED)],
  [2, lawAt(5, BASE)],
  [1, lawAt(6, RELEASED)],
  [1, lawAt(7, BASE, SELDOM)],
  [6, lonePlan],
  [3, companyPlan],
]
const OWN_PLANS = DRILLS.flatMap(([games, plan]) => Array<typeof plan>(games).fill(plan))
const ownPlan = (deal: number): Plan => OWN_PLANS[deal % OWN_PLANS.length]!(deal)

export const PLANS = { taught: teacherPlan, careless: carelessPlan, own: ownPlan }
export type Stage = keyof typeof PLANS

/** Plays a planned game, and gives what it teaches to somebody who reads roles by these `clues`. */
export function notesOn(plan: Plan, clues: Numbers, botOf: (player: Player, seed: number) => Bot): Notes {
  const study = new Study(plan, clues)
  const seats = plan.seats.values()
  const { game } = playGame({
    ...plan.match,
    botFor(_, seed) {
      const bot = botOf(seats.next().value!, seed)
      return plan.explores ? new Explorer(bot, seed) : bot
    },
    beforeMove: study.beforeMove,
    afterMove: study.afterMove,
  })
  return study.finish(game)
}
