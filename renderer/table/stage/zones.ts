import { kindOf, type CardId, type ZoneView } from '@shared/engine/public'
import { cardFacts, SETS } from '@shared/sets/facts'
import type { Scene } from '../staging/scene'

/** More cards than this are a pile, even if all of them can be seen. */
const LONGEST_ROW = 6
const CORNERS = 2

/** A card whose rule holds for everyone, and the deck that will replace it. Either can be missing. */
export interface Corner {
  id: string
  inForce?: CardId
  next?: CardId
  left?: number
}

/** Where the TV draws a set's zones. It goes by what can be seen of each, so it needs no list of them. */
export interface PlacedZones {
  corners: Corner[]
  row?: { id: string; cards: CardId[] }
  piles: { id: string; count: number }[]
}

const topOf = (zone: ZoneView | undefined) => zone?.cards.at(-1)
const isEvent = (card: CardId | undefined) => card !== undefined && cardFacts(kindOf(card))?.colour === 'event'

/** Until a reveal has shown it, a zone in force is taken to be fed by the one that its set declares before it. */
function declaredFeeders(zones: Record<string, ZoneView>): Scene['feeders'] {
  const entries = Object.entries(zones)
  return Object.fromEntries(
    entries.flatMap(([id, { inForce }], index) => {
      const [before, deck] = entries[index - 1] ?? []
      return inForce && before !== undefined && isEvent(topOf(deck)) ? [[id, before]] : []
    }),
  )
}

export function placeZones({ board: { zones = {} }, ...scene }: Pick<Scene, 'board' | 'feeders'>): PlacedZones {
  const feeders = { ...declaredFeeders(zones), ...scene.feeders }
  const placed: PlacedZones = { corners: [], piles: [] }
  for (const [id, zone] of Object.entries(zones)) {
    if (id in feeders) continue
    const [fed] = Object.entries(feeders).find(([, feeder]) => feeder === id) ?? []
    const { count, cards, inForce } = zone
    const top = topOf(zone)
    const isEventDeck = fed !== undefined || isEvent(top)
    const hasCorner = placed.corners.length < CORNERS

    if (hasCorner && inForce && top) placed.corners.push({ id, inForce: top })
    else if (hasCorner && isEventDeck) {
      placed.corners.push({ id: fed ?? id, inForce: fed && topOf(zones[fed]), next: top, left: count })
    } else if (count === 0) continue
    else if (!placed.row && cards.length === count && count <= LONGEST_ROW) placed.row = { id, cards }
    else placed.piles.push({ id, count })
  }
  // The piles that stock a row need no count, which leaves the row their place.
  const { zones: ofRow = [] } =
    Object.values(SETS).find(({ zones }) => zones?.some(({ id }) => id === placed.row?.id)) ?? {}
  return { ...placed, piles: placed.piles.filter((pile) => !ofRow.some(({ id }) => id === pile.id)) }
}

/** `prices` are those that differ from the printed ones. */
export const priceOf = (card: CardId, prices: Record<CardId, number> | undefined): number | undefined =>
  prices?.[card] ?? cardFacts(kindOf(card))?.price
