import { field, frameKind } from '../frame'
import { cardsAt, moveCards, onTable, stock } from '../zones'

/** The top card of one of a set's zones replaces the card that is in force in another. With none left, that one stays. */
export const reveal = frameKind(
  'reveal',
  { from: field.id, to: field.id },
  {
    outlivesSeat: true,
    resolve(game, { seat, from, to }) {
      const card = cardsAt(game, onTable(from)).at(-1)
      if (!card) return
      const replaced = cardsAt(game, onTable(to))
      if (replaced.length > 0) stock(game, to, [])
      for (const old of replaced) game.rules.card(old).leaves?.(game, seat)
      moveCards(game, [card], { why: 'reveal', from: onTable(from), to: onTable(to) })
      return [arrival({ seat, card })]
    },
  },
)

/** An effect of its own, so that what the old card held back happens first. */
export const arrival = frameKind(
  'arrival',
  { card: field.id },
  { outlivesSeat: true, resolve: (game, { seat, card }) => game.rules.card(card).arrives?.(game, seat) },
)
