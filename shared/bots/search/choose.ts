import { moveOf, type Action, type Move, type Prompt } from '../../engine/public'
import { canWait, duty } from '../sensible'
import { candidatesOf, type Candidate } from './candidates'
import type { Comparison, Scored } from './compare'
import type { Trial } from './trial'
import { TurnPlan } from './turn'

/** The move of a prompt that leaves nothing to think about. */
export function obviousMove({ actions }: Prompt): Move | undefined {
  const legal = actions.filter(({ blocked }) => !blocked)
  const isComplete = ({ pay, targets }: Action) => !pay && !targets
  // A check costs nothing, and is tried before any card.
  const action = legal.length === 1 ? legal[0] : legal.find(({ check, lucky, price }) => lucky || (check && !price))
  return action && isComplete(action) ? moveOf(action) : undefined
}

/** Whether the cards themselves are all that the choice is about. */
const isAboutCards = ({ move: { verb, card, target } }: Candidate) =>
  card !== undefined && target === undefined && ['discard', 'return', 'pick', 'give'].includes(verb)

function answer(comparison: Comparison, { actions, question }: Prompt, shortlist: Candidate[]): Scored | undefined {
  const { seat, taste } = comparison.ahead
  const due = question ? actions.filter((action) => !canWait(action, question)) : actions
  const candidates = shortlist.length > 0 ? shortlist : candidatesOf(due, taste)
  const isBrief = question?.shape === 'answer' && question.kind !== 'duel'
  const scored = comparison.score(candidates, { isOneWorldEnough: candidates.every(isAboutCards), isBrief })
  // Whatever the odds, nobody lies down to die.
  const isFatal = ({ move, glance }: Scored) =>
    move.verb === 'pass' && (glance.game.state.players[seat]?.dead || comparison.ahead.isGamble(glance))
  const hopeful = question?.shape === 'answer' && !question.timed ? scored.filter((each) => !isFatal(each)) : scored
  return comparison.best(hopeful) ?? comparison.best(scored)
}

export interface Chosen {
  move: Move
  /** A move that a rule demands has none. */
  glance?: Trial
}

/** A card that must be played though it gains nothing is aimed where it does the least harm. */
function dutiful(comparison: Comparison, prompt: Prompt): Chosen | undefined {
  const { table, seat, taste } = comparison.ahead
  const action = duty(prompt, table.state.players[seat]!.marks)
  const scored = action ? comparison.score(candidatesOf([action], taste)) : []
  const [best] = scored.sort((a, b) => b.gain - a.gain)
  return best && { move: best.move }
}

/** A shortlist without the end of the turn asks for a move, even one whose gain lies beyond the look ahead. */
function play(comparison: Comparison, prompt: Prompt, shortlist: Candidate[]): Chosen | undefined {
  const next = new TurnPlan(comparison, prompt, shortlist).next() ?? dutiful(comparison, prompt)
  if (next || shortlist.length === 0 || shortlist.some(({ move }) => move.verb === 'end')) return next
  const { move } = shortlist[0]!
  return { move, glance: comparison.ahead.glance([move]) }
}

/**
 * Chooses from the `shortlist`, or from all moves if that is empty.
 * Undefined when nothing is better than the sensible move, which in a play phase ends it.
 */
export const choose = (comparison: Comparison, prompt: Prompt, shortlist: Candidate[]): Chosen | undefined =>
  (prompt.question?.shape === 'turn' ? play : answer)(comparison, prompt, shortlist)
