import { kindOf, type Action, type Reason } from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { t } from '../i18n'
import { cardMeaning, cardName, characterMeaning, characterName } from '../ui/names'
import type { Subject } from './draft'

export function reasonText(reason: Reason): string {
  const { code, ...numbers } = reason
  if ('character' in reason) return t(`player.reason.${code}`, { character: characterName(reason.character) })
  if ('kind' in reason) return t(`player.reason.${code}`, { card: cardName(reason.kind) })
  return t(`player.reason.${code}`, 'limit' in reason ? { ...numbers, count: reason.limit } : numbers)
}

export const subjectName = ({ card, character = '' }: Subject): string =>
  card ? cardName(card) : characterName(character)

export const subjectMeaning = ({ card, character = '' }: Subject): string =>
  card ? cardMeaning(card) : characterMeaning(character)

/** The kind that an action's card stands in for, when that is not its own. */
export const standsInFor = ({ as, card }: Action): string | undefined => (card && as !== kindOf(card) ? as : undefined)

/** The word on a seat that the action can be aimed at. */
export function aimText({ verb, card, as }: Action): string {
  if (verb === 'copy') return t('player.aim.copy')
  if (verb === 'draw' || verb === 'take') return t('player.aim.take')
  const purpose = card ? cardFacts(as ?? kindOf(card))?.purpose : 'attack'
  return purpose === 'attack' || purpose === 'heal' ? t(`player.aim.${purpose}`) : t('player.aim.other')
}

/** An answer as a short command: "Play Missed!". */
export function answerText(action: Action): string {
  const name = subjectName(action)
  const as = standsInFor(action)
  if (as) return t('player.answer.as', { name, as: cardName(as) })
  if (action.verb === 'ability') return t('player.answer.ability')
  return t(action.verb === 'use' ? 'player.answer.use' : 'player.answer.play', { name })
}
