import type { GuideView } from '@shared/protocol'
import { optionalText, t } from '../i18n'
import { cardName } from '../ui/names'

/** What the coach says at a step and, once the newcomer has strayed from it, to lead them back. */
export function coachText(guide: GuideView, nameOf: (seat: number) => string): { nudge?: string; words?: string } {
  const { step, cast, card, slips, awaits } = guide
  const names = Object.fromEntries(cast.map((part, seat) => [part, nameOf(seat)]))
  const values = { ...names, card: card ? cardName(card) : '', end: t('player.endTurn'), peek: t('player.peek.title') }
  const words = optionalText(`coach.step.${step}`, values)
  if (slips === 0) return { words }
  return awaits === 'answer'
    ? { nudge: t('coach.notYet'), words: optionalText(`coach.clue.${step}`, values) }
    : { nudge: t('coach.notNow'), words }
}
