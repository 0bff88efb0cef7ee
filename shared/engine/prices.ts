import { query } from './abilities/queries'
import type { GameContext } from './context'
import type { CardId, Seat } from './public'
import { zoneView } from './zones'

/** What a player would pay for the cards on the table, where that is not the printed price. It takes only public facts. */
export function changedPrices(game: GameContext, seat: Seat): Record<CardId, number> | undefined {
  const open = Object.keys(game.state.zones ?? {}).flatMap((id) => zoneView(game, id).cards)
  const changed = open.flatMap((card) => {
    const { id: source, price } = game.rules.card(card)
    const asked = price && Math.max(0, query(game, seat, 'price', price, { verb: 'buy', source }))
    return asked === undefined || asked === price ? [] : [[card, asked] as const]
  })
  return changed.length > 0 ? Object.fromEntries(changed) : undefined
}
