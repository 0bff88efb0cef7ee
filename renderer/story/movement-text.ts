import type { CardMovement, EventOf } from '@shared/engine/public'
import { t } from '../i18n'
import { seatOf } from './places'
import { isAnother, type AboutOne, type Teller } from './telling'
import { cardsText } from './words'

type Sentence = (event: EventOf<'cards'>, tell: Teller, values: { cards: string }) => string

const gains =
  (key: AboutOne): Sentence =>
  ({ to }, tell, values) =>
    tell.one(key, seatOf(to) ?? 0, values)

const loses =
  (key: AboutOne): Sentence =>
  ({ from }, tell, values) =>
    tell.one(key, seatOf(from) ?? 0, values)

const takes: Sentence = ({ from, to, count, cards }, tell, values) => {
  const [taker, owner] = [seatOf(to) ?? 0, seatOf(from)]
  if (!isAnother(owner, taker)) return tell.one('pick', taker, values)
  return tell.two(cards && count === 1 ? 'steal' : 'takeFrom', taker, owner, values)
}

const SENTENCES: Record<CardMovement, Sentence> = {
  deal: gains('deal'),
  draw: (event, tell, values) => gains(event.from.zone === 'discard' ? 'drawDiscard' : 'draw')(event, tell, values),
  show: gains('show'),
  reward: gains('reward'),
  offer: ({ cards }, _, values) => t(cards ? 'log.offer' : 'log.offerUnseen', values),
  pick: gains('pick'),
  return: (_event, _, values) => t('log.return', values),
  checked: (_event, _, values) => t('log.checked', values),
  steal: takes,
  destroy({ from, by }, tell, values) {
    const owner = seatOf(from) ?? 0
    return isAnother(by, owner) ? tell.two('destroy', by, owner, values) : tell.one('discard', owner, values)
  },
  pay: loses('pay'),
  limit: loses('discard'),
  replace: loses('replace'),
  spent: loses('spent'),
  'pass-on': ({ from, to }, tell, values) => tell.two('passOn', seatOf(from) ?? 0, seatOf(to) ?? 0, values),
  penalty: loses('penalty'),
  lost: loses('lost'),
  inherit: takes,
}

export const movementText = (event: EventOf<'cards'>, tell: Teller): string =>
  SENTENCES[event.why]?.(event, tell, { cards: cardsText(event) }) ?? ''
