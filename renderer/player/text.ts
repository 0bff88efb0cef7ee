import { kindOf, type Action, type CardId, type Counters, type Question, type Reason } from '@shared/engine/public'
import { cardFacts, isCard, isCharacter } from '@shared/sets/facts'
import { optionalText, t, type MessageValues } from '../i18n'
import { listOf } from '../story'
import { cardMeaning, cardName, characterMeaning, sourceName } from '../ui/names'
import type { Subject } from './draft'
import { namedKind } from './subjects'

// A question's kind, an option and a mode are open words. A set's catalogue words its own, and each has a plain fallback.

export const priceText = ({ counter, amount }: NonNullable<Action['price']>): string =>
  optionalText(`counter.${counter}`, { count: amount }) ?? String(amount)

export const countersText = (counters: Counters = {}): string =>
  listOf(Object.entries(counters).map(([counter, amount]) => priceText({ counter, amount })))

/** A mark that its set has no words for is only bookkeeping. */
export const markTexts = (marks: Record<string, string> = {}): string[] =>
  Object.entries(marks).flatMap(
    ([mark, value]) =>
      optionalText(`mark.${mark}.${value}`) ?? optionalText(`mark.${mark}`, { value: sourceName(value) }) ?? [],
  )

function reasonValues(reason: Reason): MessageValues {
  if ('character' in reason) return { character: sourceName(reason.character) }
  if ('source' in reason) return { source: sourceName(reason.source) }
  if ('kind' in reason) return { card: cardName(reason.kind) }
  if ('counter' in reason) return { price: priceText(reason) }
  return 'limit' in reason ? { ...reason, count: reason.limit } : reason
}

export const reasonText = (reason: Reason): string =>
  (reason.code === 'banned' && optionalText(`banned.${reason.source}`)) ||
  t(`player.reason.${reason.code}`, reasonValues(reason))

export const subjectName = ({ card, character, source }: Subject): string =>
  sourceName(card ?? character ?? source ?? '')

export function subjectMeaning({ card, character, source }: Subject): string {
  const id = card ?? character ?? source
  if (id === undefined) return ''
  return isCharacter(id) ? characterMeaning(id) : (optionalText(`rule.${id}.meaning`) ?? cardMeaning(id))
}

/** What to do about a question. For a threat, it is said only to a player who has no answer. */
export const helpText = ({ kind, shape }: Question): string =>
  optionalText(`question.${kind}.help`) ?? optionalText(`player.ask.${kind}`) ?? t(`player.shape.${shape}`)

/** The kind that an action's card stands in for, when that is not its own. */
const standsInFor = ({ as, card }: Action): string | undefined => (card && as === kindOf(card) ? undefined : as)

/** The word on a seat that the action can be aimed at. */
export function aimText(action: Action): string {
  const { verb, card = '', as = namedKind(action), purpose = cardFacts(as ?? kindOf(card))?.purpose } = action
  if (verb === 'copy') return t('player.aim.copy')
  if (verb === 'draw' || verb === 'take') return t('player.aim.take')
  // A card that stays in front of its target neither hits nor heals them.
  if (verb === 'play' && !as && cardFacts(kindOf(card))?.colour === 'blue') return t('player.aim.other')
  return purpose === 'attack' || purpose === 'heal' ? t(`player.aim.${purpose}`) : t('player.aim.other')
}

/** How an action differs from the usual use of its card: "Missed! as BANG!". */
export function modeText(action: Action): string | undefined {
  const name = subjectName(action)
  const as = standsInFor(action)
  if (as && !action.card && action.verb === 'ability') return t('prompt.repeat', { name, as: cardName(as) })
  const own = action.mode && optionalText(`mode.${action.mode}`, { name })
  return own ?? (as && t('player.standsIn', { name, as: cardName(as) })) ?? action.mode
}

function passText({ cost }: Action, kind = ''): string {
  const own = optionalText(`question.${kind}.pass`)
  if (own) return own
  if (cost?.life) return t('player.answer.takeHit')
  return t(cost?.outcome === 'eliminated' ? 'player.answer.giveUp' : 'player.verb.pass')
}

/** An action as a short command: "Play Missed!". `discarded` is the top of the discard pile. */
export function actionText(action: Action, question?: Question, discarded: CardId = ''): string {
  const { verb, pile, option, card, source, pay } = action
  if (verb === 'pass') return passText(action, question?.kind)
  if (pile) return t(`player.draw.${pile}`, { card: cardName(discarded) })
  if (option) {
    // A character on offer is what is chosen, and the option only says yes to it.
    const named = action.character ?? namedKind(action)
    if (named) return sourceName(named)
    return (
      optionalText(`question.${question?.kind}.option.${option}`) ?? optionalText(`player.option.${option}`) ?? option
    )
  }
  if (verb === 'discard' && !card && pay) return t('player.answer.pay', { count: pay.count })
  const named = verb === 'ability' || card || source
  const command = named && optionalText(`player.answer.${verb}`, { name: subjectName(action) })
  return modeText(action) ?? (command || subjectName(action) || t(`player.verb.${verb}`))
}

/** What to choose for a payment that is more than a discard, in its set's words. */
export const paymentText = ({ card, character }: Action): string | undefined =>
  optionalText(`pay.${card ? kindOf(card) : character}`)

/** What an action does and costs. A card that a question `wants` is only discarded, and does not do what it says. */
export function actionMeaning(action: Action, question?: Question): string {
  const { mode, card } = action
  const as = standsInFor(action) ?? namedKind(action) ?? (mode && isCard(mode) && card ? mode : undefined)
  // A mode changes what a card does, but only picks among the things that an ability or an event allows.
  const keepsMeaning = !mode || !card || cardFacts(kindOf(card))?.colour === 'event'
  const isOwn = keepsMeaning && !(question?.wants && card)
  const meaning = as && !question?.wants ? cardMeaning(as) : isOwn ? subjectMeaning(action) : ''
  return [meaning, action.price && t('player.price', { price: priceText(action.price) })].filter(Boolean).join(' ')
}
