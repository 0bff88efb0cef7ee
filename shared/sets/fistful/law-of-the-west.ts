import { cardOffer, cardsInHand, described, markOf, PLAY, setMark, showCard, type Owned } from '../../engine/kit'
import { roundEvent } from '../high-noon/deck'

const ID = 'law-of-the-west'

const endDuty = ({ game, owner }: Owned) => setMark(game, owner, ID, undefined)

export const lawOfTheWest = roundEvent({
  id: ID,
  // The card is shown before an ability can have it discarded.
  priority: -2,
  triggers: {
    afterDraw({ game, seat }) {
      const second = game.state.turn.draw?.cards[1]
      if (second === undefined || !cardsInHand(game, seat).includes(second)) return
      showCard(game, seat, second)
      setMark(game, seat, ID, second)
    },
    betweenEffects(context) {
      const card = markOf(context.game, context.owner, ID)
      if (card !== undefined && !cardsInHand(context.game, context.owner).includes(card)) endDuty(context)
    },
    afterTurn: endDuty,
    timeIsUp: endDuty,
  },
  filters: {
    bans({ game, owner, verb }) {
      const card = verb === 'end' ? markOf(game, owner, ID) : undefined
      const asItself = card === undefined ? undefined : cardOffer(game, owner, PLAY, card, game.rules.card(card))
      return asItself !== undefined && !described(asItself).blocked
    },
  },
})
