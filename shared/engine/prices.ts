import { query } from './abilities/queries'
import type { GameContext } from './context'
import type { Action, CardId, Seat, Source } from './public'
import { zoneView } from './zones'

export const priceFor = (
  game: GameContext,
  seat: Seat,
  printed: number,
  verb: Action['verb'],
  source: Source,
): number => Math.max(0, query(game, seat, 'price', printed, { verb, source }))

/** What a player would pay for the cards on the table, where that is not the printed price. It takes only public facts. */
export function changedPrices(game: GameContext, seat: Seat): Record<CardId, number> | undefined {
  const open = Object.keys(game.state.zones ?? {}).flatMap((id) => zoneView(game, id).cards)
  const changed = open.flatMap((card) => {
    const { id: source, price } = game.rules.card(card)
    const asked = price && priceFor(game, seat, price, 'buy', source)
    return asked === undefined || asked === price ? [] : [[card, asked] as const]
  })
  return changed.length > 0 ? Object.fromEntries(changed) : undefined
}
