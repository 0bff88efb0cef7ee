import {
  cardsInHand,
  character,
  given,
  isBanned,
  kindOf,
  Offer,
  perform,
  PLAY,
  shotBy,
  suitOf,
  type Card,
  type CardId,
  type Play,
  type Playing,
} from '../../engine/kit'
import { bang } from '../base/brown-cards'
import { aim, aimed } from './shooting'

const ID = 'black-flower'

/** Neither card counts against the BANG! limit. */
const FREE_SHOT: Play = { countsAs: 'free-shot', effect: (context) => [shotBy(context, context.target)] }
const JOIN: Play = { countsAs: 'free-shot' }

function playedAs({ game, player }: Playing, card: CardId, kind: Card, play: Play): Offer {
  const as = kindOf(card) === kind.id ? undefined : kind.id
  const offer = new Offer(game, player, PLAY, { verb: 'play', card, as }, kind.id, play)
  offer.kind = kind
  return offer
}

const aimIn = (context: Playing): CardId | undefined =>
  cardsInHand(context.game, context.player).find(
    (card) => kindOf(card) === aim.id && !isBanned(playedAs(context, card, aim, JOIN)),
  )

const shootClub = (withAim: boolean): Play => ({
  perTurn: 1,
  purpose: 'attack',
  uses: [bang.id],
  aim: { within: 'reach' },
  pay: {
    count: 1,
    movedByEffect: true,
    fits: (context, card) =>
      suitOf(context.game, card) === 'C' &&
      !(withAim && kindOf(card) === aim.id) &&
      !isBanned(playedAs(context, card, bang, FREE_SHOT)),
  },
  effect(context) {
    const { target, pay } = context
    const sight = withAim ? given(aimIn(context)) : undefined
    const joined = sight ? perform(playedAs(context, sight, aim, JOIN), { verb: 'play', card: sight }) : []
    const effects = perform(playedAs(context, given(pay[0]), bang, FREE_SHOT), { verb: 'play', card: pay[0], target })
    return [...(sight ? aimed(effects) : effects), ...joined]
  },
})

const WITH_AIM = shootClub(true)

export const blackFlower = character({
  id: ID,
  life: 4,
  use: shootClub(false),
  offers({ game, owner: player, moment }) {
    const hasAim = moment.name === 'play' && aimIn({ game, player, source: ID, moment })
    return hasAim
      ? [new Offer(game, player, moment, { verb: 'ability', character: ID, mode: aim.id }, ID, WITH_AIM)]
      : []
  },
})
