import * as v from 'valibot'
import { character, field, memory, Offer, type Play } from '../../engine/kit'
import { bang, payBangCards } from '../base/brown-cards'
import { countCardPlayed } from './miss-susanna'

const ID = 'lee-van-kliff'

const repeatable = memory('repeatable', 'turn', v.object({ card: field.id, kind: field.id }))

/** Nothing is paid again, and no limit is used or checked. */
const repeat = ({ aim, heals, warning, effect }: Play, purpose: Play['purpose']): Play => ({
  ...{ aim, heals, warning, purpose },
  pay: payBangCards(1),
  uses: [bang.id],
  countsAs: ID,
  effect(context) {
    repeatable.set(context.game, undefined)
    countCardPlayed(context.game)
    return effect?.({ ...context, pay: [] }) ?? []
  },
})

export const leeVanKliff = character({
  id: ID,
  life: 4,
  memories: [repeatable],
  triggers: {
    played({ game, card, kind, play, moment }) {
      // Of a card that joins another, it is the other that counts.
      if (moment.name !== 'play' || moment.forced || play.pay?.countsForSuit) return
      repeatable.set(game, kind.colour === 'brown' && play === kind.fromHand.play ? { card, kind: kind.id } : undefined)
    },
  },
  offers({ game, owner, moment }) {
    const last = moment.name === 'play' ? repeatable.get(game) : undefined
    if (!last) return []
    const { id, purpose, fromHand } = game.rules.kind(last.kind)
    const play = repeat(fromHand.play ?? {}, purpose)
    return [new Offer(game, owner, moment, { verb: 'ability', character: ID, as: id }, id, play, last.card)]
  },
})
