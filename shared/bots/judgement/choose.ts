import type { Prompt } from '../../engine/public'
import { loreOf } from '../lore'
import type { Tuning } from '../weights'
import { answerAttack, rescue } from './answers'
import { choicesOf } from './choices'
import { bestOf, type Option, type Why } from './option'
import type { Outlook } from './outlook'
import { playsOf } from './plays'
import { HandWorth } from './worth'

/** Keeps rounding from passing for a gain. */
const WORTHWHILE = 0.01

function whyEnd({ actions }: Prompt, hadOptions: boolean): Why {
  const legal = actions.filter(({ blocked, card, warning }) => card && !blocked && !warning)
  const couldAttack = legal.some(({ card = '', as }) => ['shot', 'raid', 'duel'].includes(loreOf(as ?? card).does))
  if (couldAttack && !hadOptions) return 'hold-fire'
  return legal.length > 0 ? 'keep-cards' : 'nothing-useful'
}

/** The best of the worthwhile plays of the earliest stage that has one. */
function playTurn(outlook: Outlook, hand: HandWorth, prompt: Prompt, whim: () => number): Option {
  const plays = prompt.actions.flatMap((action) => playsOf(outlook, hand, action))
  const worthwhile = plays.filter(({ value }) => value > WORTHWHILE)
  const first = Math.min(...worthwhile.map(({ stage }) => stage))
  const due = worthwhile.filter(({ stage }) => stage === first)
  for (const play of due) play.value += whim()
  const hadTargets = plays.some(({ why }) => why === 'against')
  return bestOf(due) ?? { move: { verb: 'end' }, value: 0, why: whyEnd(prompt, hadTargets) }
}

/** `whim` is added to each choice's value: it breaks ties, and makes a weaker bot err. */
export function choose(outlook: Outlook, tuning: Tuning, prompt: Prompt, whim: () => number): Option {
  const hand = new HandWorth(outlook)
  const { question } = prompt
  if (!question) return { ...rescue(hand, prompt), why: 'heal' }
  switch (question.kind) {
    case 'play':
      return playTurn(outlook, hand, prompt, whim)
    case 'shot':
    case 'raid':
    case 'duel':
      return answerAttack(outlook, hand, prompt, question)
    case 'dying':
      return rescue(hand, prompt)
  }
  const choices = choicesOf(outlook, hand, tuning, prompt, question)
  for (const choice of choices) choice.value += whim()
  const best = bestOf(choices)
  if (!best) throw new Error('There is nothing to choose from')
  return best
}
