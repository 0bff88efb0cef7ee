import type { Board, Seat } from '../../engine/public'
import { DEPUTY, OUTLAW, RENEGADE, SHERIFF } from '../roles'
import type { Act } from './acts'
import { isShot, type History } from './history'
import type { Odds } from './role-belief'

// What there is to see in a piece of conduct, as numbers between about -1 and 1. Tuning learns what they say of a role.

// prettier-ignore
export const CLUES = [
  'always',
  // What was done. A turn that ends is `quiet` if it had no shot, and otherwise `over`.
  'shot', 'attack', 'take', 'trap', 'greed', 'help', 'attackAll', 'takeAll', 'helpAll', 'quiet', 'over', 'fromPlay',
  // To whom.
  'atSheriff', 'atDeputy', 'atOutlaw', 'atRenegade', 'atFoe', 'atFriend', 'atWeak', 'atHand', 'atGear',
  'atAttacker', 'atSameAgain', 'atSheriffsVictim', 'forLaw',
  // Who else could have been chosen: shooting one's only neighbour says little.
  'noChoice', 'couldSheriff', 'couldDeputy', 'couldOutlaw', 'couldFoe', 'couldFriend', 'couldStranger',
  'couldWeakDeputy', 'couldWeakOutlaw', 'sparedOutlaw', 'sparedDeputy',
  // The turn so far.
  'hasShot', 'plays', 'laidGun', 'laidHazard', 'discardedShots', 'discardedHarm', 'discardedCover', 'discardedOther',
  // The player, and what was thought of them before.
  'weak', 'wounded', 'hand', 'seeming', 'reachesSheriff', 'likely', 'careless',
  // The table.
  'weakSheriff', 'sheriffsLife', 'sheriffsHand', 'leadOfLaw', 'deputies', 'outlaws', 'noOutlaws', 'alive',
  'weakDeputies', 'weakOutlaws', 'firstRound', 'standstill',
] as const

type Clue = (typeof CLUES)[number]
const AT = Object.fromEntries(CLUES.map((name, at) => [name, at])) as Record<Clue, number>

/** An act, or with none the end of a turn. */
export interface Conduct {
  actor: Seat
  act: Act | undefined
  /** Whom the act could have been aimed at, or for a turn whom the player could shoot. */
  choices: readonly Seat[]
  reachesSheriff: boolean
}

/** The table as an actor of one role would see it. */
export interface Scene {
  board: Board
  history: History
  odds: readonly Odds[]
  /** How likely the table thinks the role, and that the actor is careless if they have it. */
  likely: number
  careless: number
}

const weakness = ({ players }: Board, seat: Seat) => 1 / Math.max(1, players[seat]!.life)
const lawfulness = (odds: Odds) => odds[SHERIFF]! + odds[DEPUTY]! - odds[OUTLAW]!

function kindOf(act: Act): Clue {
  if (act.isAimed) return isShot(act) ? 'shot' : act.effect
  return act.effect === 'help' ? 'helpAll' : act.effect === 'attack' ? 'attackAll' : 'takeAll'
}

function seeTarget(clues: number[], { actor, target, effect, isFromPlay }: Act, { board, history, odds }: Scene): void {
  const looks = odds[target]!
  if (effect === 'help') return void (clues[AT.forLaw] = lawfulness(looks))
  const { seeming, victims, sheriff } = history
  const { hand, inPlay } = board.players[target]!
  clues[AT.fromPlay] = Number(isFromPlay === true)
  clues[AT.atSheriff] = looks[SHERIFF]!
  clues[AT.atDeputy] = looks[DEPUTY]!
  clues[AT.atOutlaw] = looks[OUTLAW]!
  clues[AT.atRenegade] = looks[RENEGADE]!
  clues[AT.atFoe] = Number(seeming[target] === -1)
  clues[AT.atFriend] = Number(seeming[target] === 1 && target !== sheriff)
  clues[AT.atWeak] = weakness(board, target)
  clues[AT.atHand] = Math.min(1, hand / 4)
  clues[AT.atGear] = Math.min(1, inPlay.length / 3)
  clues[AT.atAttacker] = Number(victims[target] === actor)
  clues[AT.atSameAgain] = Number(victims[actor] === target)
  clues[AT.atSheriffsVictim] = Number(sheriff !== undefined && victims[sheriff] === target)
}

function seeChoices(clues: number[], { act, choices }: Conduct, { board, history, odds }: Scene): void {
  const raise = (at: number, size: number) => (clues[at] = Math.max(clues[at]!, size))
  clues[AT.noChoice] = 1
  for (const seat of choices) {
    if (seat === act?.target) continue
    const looks = odds[seat]!
    const side = history.seeming[seat]
    clues[AT.noChoice] = 0
    clues[
      seat === history.sheriff ? AT.couldSheriff : !side ? AT.couldStranger : side < 0 ? AT.couldFoe : AT.couldFriend
    ] = 1
    raise(AT.couldDeputy, looks[DEPUTY]!)
    raise(AT.couldOutlaw, looks[OUTLAW]!)
    raise(AT.couldWeakDeputy, looks[DEPUTY]! * weakness(board, seat))
    raise(AT.couldWeakOutlaw, looks[OUTLAW]! * weakness(board, seat))
  }
  raise(AT.sparedOutlaw, clues[AT.couldOutlaw]! - clues[AT.atOutlaw]!)
  raise(AT.sparedDeputy, clues[AT.couldDeputy]! - clues[AT.atDeputy]!)
}

function seeTurn(clues: number[], { plays, laidGun, laidHazard, hasShot, discarded }: History['turn']): void {
  clues[AT.hasShot] = Number(hasShot)
  clues[AT.plays] = Math.min(1, plays / 4)
  clues[AT.laidGun] = Number(laidGun)
  clues[AT.laidHazard] = Number(laidHazard)
  clues[AT.discardedShots] = Math.min(1, discarded.shots)
  clues[AT.discardedHarm] = Math.min(1, discarded.harm)
  clues[AT.discardedCover] = Math.min(1, discarded.cover)
  clues[AT.discardedOther] = Math.min(1, discarded.other)
}

function seeTable(clues: number[], { board, history, odds }: Scene): void {
  board.players.forEach(({ life, hand, dead }, seat) => {
    if (dead) return
    const looks = odds[seat]!
    const weak = weakness(board, seat)
    clues[AT.weakSheriff]! += looks[SHERIFF]! * weak
    clues[AT.sheriffsLife]! += (looks[SHERIFF]! * Math.min(life, 6)) / 5
    clues[AT.sheriffsHand]! += looks[SHERIFF]! * Math.min(1, hand / 5)
    clues[AT.leadOfLaw]! += (Math.min(life, 6) * lawfulness(looks)) / 8
    clues[AT.deputies]! += looks[DEPUTY]! / 2
    clues[AT.outlaws]! += looks[OUTLAW]! / 3
    clues[AT.alive]! += 1 / 8
    clues[AT.weakDeputies]! += looks[DEPUTY]! * weak
    clues[AT.weakOutlaws]! += looks[OUTLAW]! * weak
  })
  clues[AT.noOutlaws] = Number(clues[AT.outlaws] === 0)
  clues[AT.firstRound] = Number(history.turns <= board.players.length)
  clues[AT.standstill] = Math.min(1, history.turnsSinceElimination / 60)
}

export function cluesIn(conduct: Conduct, scene: Scene): number[] {
  const { actor, act, reachesSheriff } = conduct
  const { board, history, likely, careless } = scene
  const { life, maxLife, hand } = board.players[actor]!
  const clues = Array<number>(CLUES.length).fill(0)
  clues[AT.always] = clues[AT[act ? kindOf(act) : history.turn.hasShot ? 'over' : 'quiet']] = 1
  if (act?.isAimed) seeTarget(clues, act, scene)
  if (act ? act.isAimed : !history.turn.hasShot) seeChoices(clues, conduct, scene)
  seeTurn(clues, history.turn)
  seeTable(clues, scene)
  clues[AT.weak] = weakness(board, actor)
  clues[AT.wounded] = Number(life < maxLife)
  clues[AT.hand] = Math.min(1, hand / 5)
  clues[AT.seeming] = history.seeming[actor] ?? 0
  clues[AT.reachesSheriff] = Number(reachesSheriff)
  clues[AT.likely] = Math.log(Math.max(likely, 1e-4)) / 4
  clues[AT.careless] = careless
  return clues
}
