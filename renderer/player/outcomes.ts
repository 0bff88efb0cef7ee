import type { Action, PlayerView, Prompt } from '@shared/engine/public'
import { optionalText, t } from '../i18n'
import { cardName } from '../ui/names'

/** What an answer comes to. */
export interface Outcome {
  text: string
  /** Absent while it depends on further answers. */
  life?: number
  /** All the player's answers together do not meet the threat. */
  futile?: boolean
}

/** What a pass leaves the player with. It is empty when a pass costs nothing. */
export function costText({ cost }: Action, { life }: PlayerView): string {
  if (cost?.outcome) return t(cost.outcome === 'dying' ? 'player.outcome.dying' : 'player.outcome.out')
  if (cost?.card) return t('player.outcome.loses', { card: cardName(cost.card) })
  return cost?.life ? t('player.outcome.left', { life: life - cost.life }) : ''
}

/** The most that the answers can give together. One that is paid for with cards can be made as often as they last. */
function totalOf(answers: Action[], worth: (action: Action) => number): number {
  const times = ({ pay, price }: Action) => (price ? Infinity : pay ? Math.floor(pay.from.length / pay.count) : 1)
  return answers.reduce((sum, action) => sum + (worth(action) && worth(action) * times(action)), 0)
}

function rescue(heals: number, answers: Action[], needed: number, life: number): Outcome {
  if (heals >= needed) return { text: t('player.outcome.rescued'), life: life + heals }
  if (totalOf(answers, (action) => action.heals ?? 0) < needed) {
    return { text: t('player.outcome.tooLittle', { count: needed }), life: 0, futile: true }
  }
  return { text: t('player.outcome.needsLife', { count: needed - heals }) }
}

export function outcomeOf({ heals, check }: Action, { question, actions }: Prompt, { life }: PlayerView): Outcome {
  const needed = question?.needed ?? 1
  const answers = actions.filter(({ verb, blocked }) => verb !== 'pass' && !blocked)
  const cost = actions.find(({ verb }) => verb === 'pass')?.cost
  if (heals !== undefined) {
    if (life <= 0) return rescue(heals, answers, needed, life)
    return { text: t('player.outcome.heals', { life: life + heals }), life: life + heals }
  }
  if (totalOf(answers, (action) => (action.heals === undefined ? 1 : 0)) < needed) {
    return { text: t('player.outcome.tooFew', { count: needed }), life: life - (cost?.life ?? 0), futile: true }
  }
  if (needed > 1) {
    return { text: t(check ? 'player.outcome.luckyThenMore' : 'player.outcome.needsMore', { count: needed - 1 }) }
  }
  if (check) return { text: t('player.outcome.gamble', { life }), life }
  return {
    text: optionalText(`player.outcome.after.${question?.kind}`, { life }) ?? t('player.outcome.stays', { life }),
    life,
  }
}
