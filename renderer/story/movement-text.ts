import type { CardMovement, EventOf, Seat } from '@shared/engine/public'
import { t } from '../i18n'
import { zoneName } from '../ui/names'
import { seatOf } from './places'
import { isAnother, type AboutOne, type AboutTwo, type Teller } from './telling'
import { cardsText } from './words'

type Sentence = (event: EventOf<'cards'>, tell: Teller, values: { cards: string }) => string

/** For cards that no player gains or loses. */
const onTable: Sentence = ({ to }, _, values) =>
  to.zone === 'table' ? t('log.toZone', { ...values, zone: zoneName(to.id) }) : t('log.cleared', values)

const about =
  (key: AboutOne, seatIn: (event: EventOf<'cards'>) => Seat | undefined): Sentence =>
  (event, tell, values) => {
    const seat = seatIn(event)
    return seat === undefined ? onTable(event, tell, values) : tell.one(key, seat, values)
  }

const gains = (key: AboutOne) => about(key, ({ to }) => seatOf(to))
const loses = (key: AboutOne) => about(key, ({ from }) => seatOf(from))

const hands =
  (key: AboutTwo): Sentence =>
  (event, tell, values) => {
    const [giver, taker] = [seatOf(event.from), seatOf(event.to)]
    if (taker === undefined || !isAnother(giver, taker)) return gains('pick')(event, tell, values)
    return tell.two(key, giver, taker, values)
  }

const takes: Sentence = (event, tell, values) => {
  const [taker, owner] = [seatOf(event.to), seatOf(event.from)]
  if (taker === undefined || !isAnother(owner, taker)) return gains('pick')(event, tell, values)
  return tell.two(event.cards && event.count === 1 ? 'steal' : 'takeFrom', taker, owner, values)
}

const SENTENCES: Record<CardMovement, Sentence> = {
  deal: gains('deal'),
  draw: (event, tell, values) => gains(event.from.zone === 'discard' ? 'drawDiscard' : 'draw')(event, tell, values),
  show: (event, tell, values) => gains(event.from.zone === 'hand' ? 'showHeld' : 'show')(event, tell, values),
  reward: gains('reward'),
  offer: ({ cards }, _, values) => t(cards ? 'log.offer' : 'log.offerUnseen', values),
  pick: gains('pick'),
  return: (event, tell, values) => (event.to.zone === 'deck' ? t('log.return', values) : onTable(event, tell, values)),
  checked: (_event, _, values) => t('log.checked', values),
  steal: takes,
  destroy(event, tell, values) {
    const [{ by }, owner] = [event, seatOf(event.from)]
    if (owner === undefined || !isAnother(by, owner)) return loses('discard')(event, tell, values)
    return tell.two('destroy', by, owner, values)
  },
  pay: loses('pay'),
  limit: loses('discard'),
  replace: loses('replace'),
  spent: loses('spent'),
  'pass-on': hands('passOn'),
  penalty: loses('penalty'),
  lost: loses('lost'),
  inherit: takes,
  give: hands('give'),
  forfeit: loses('discard'),
  reveal: (_event, _, values) => t('log.inForce', values),
  buy: about('buy', ({ by, to }) => by ?? seatOf(to)),
}

export const movementText = (event: EventOf<'cards'>, tell: Teller): string =>
  SENTENCES[event.why]?.(event, tell, { cards: cardsText(event) }) ?? ''
