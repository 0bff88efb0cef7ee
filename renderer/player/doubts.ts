import {
  isAnswer,
  kindOf,
  type Action,
  type GameEvent,
  type Prompt,
  type Seat,
  type Warning,
} from '@shared/engine/public'
import type { useSession } from '../stores/session'
import { answersTo } from './answers'

/** Why the screen asks before it sends a move. */
export type Doubt = Warning | 'give-up' | 'last-life' | 'idle-turn'

type Known = Pick<ReturnType<typeof useSession>, 'view' | 'log'>

const isSound = ({ blocked, warning }: Pick<Action, 'blocked' | 'warning'>): boolean => !blocked && !warning

const isWorthPlaying = (action: Action): boolean =>
  action.verb !== 'end' && isSound(action) && (action.targets?.some(isSound) ?? true)

function hasPlayedThisTurn(log: GameEvent[], seat: Seat, { actions }: Prompt): boolean {
  const thisTurn = log.slice(log.map(({ type }) => type).lastIndexOf('turn') + 1)
  return thisTurn.some((event) => {
    if (event.type === 'cards') return event.why === 'buy' && event.by === seat
    if (event.type === 'effect')
      return event.seat === seat && actions.some(({ card = '' }) => kindOf(card) === event.source)
    if (event.type === 'play') return event.seat === seat && !isAnswer(event)
    // Most abilities work by themselves. The prompt lists those that a player chooses to use.
    return (
      event.type === 'ability' && event.seat === seat && actions.some(({ character }) => character === event.character)
    )
  })
}

function doubtAboutPassing({ cost }: Action, prompt: Prompt): Doubt | undefined {
  if (!cost?.outcome) return undefined
  const answers = answersTo(prompt)
  // Only a dying player's pass costs no life.
  if (cost.life === 0) return answers.length ? 'give-up' : undefined
  const defences = answers.reduce((sum, { action, copies }) => (action.heals ? sum : sum + copies), 0)
  return defences >= (prompt.question?.needed ?? 1) ? 'last-life' : undefined
}

/** The doubt about an action that takes one tap. It never depends on a secret role. */
export function doubtAbout(action: Action, { view, log }: Known): Doubt | undefined {
  const me = view?.me
  const isAsked = me?.prompt?.question && (!me.prompt.question.timed || me.prompt.actions.includes(action))
  const prompt = isAsked ? me.prompt : me?.upcoming
  if (action.warning || !me || !prompt) return action.warning
  if (action.verb === 'pass') return doubtAboutPassing(action, prompt)
  const isIdle =
    action.verb === 'end' && prompt.actions.some(isWorthPlaying) && !hasPlayedThisTurn(log, me.seat, prompt)
  return isIdle ? 'idle-turn' : undefined
}
