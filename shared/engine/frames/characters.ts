import * as v from 'valibot'
import { query } from '../abilities/queries'
import { triggered } from '../abilities/windows'
import { fullAction } from '../actions/offer'
import { given, playerAt, type GameContext } from '../context'
import { drawTo } from '../deck'
import { changed, field, frameKind } from '../frame'
import { giveCharacter } from '../identity'
import type { CharacterId, Seat } from '../public'
import { livingFrom } from '../seating'
import { handOf } from '../zones'
import { beginTurn } from './turn'

const undecided = (offers: CharacterId[][]): Seat[] => [...offers.keys()].filter((seat) => offers[seat]?.length !== 1)

export function dealHand(game: GameContext, seat: Seat): void {
  drawTo(game, handOf(seat), query(game, seat, 'startingHand', playerAt(game, seat).life), 'deal')
}

/** Everyone narrows their offer to one at the same time, and no choice shows until the last. `seat` begins. */
export const characterPick = frameKind(
  'character-pick',
  { offers: v.array(field.ids) },
  {
    ask: {
      question: (_, { offers }) => (undecided(offers).length > 0 ? { kind: 'character', shape: 'option' } : undefined),
      seats: (_, { offers }) => undecided(offers),
      actions: (_, { offers }, seat) =>
        given(offers[seat]).map((character) => fullAction({ verb: 'character', character })),
      answer: (_, frame, { character }, seat) => [
        changed(frame, { offers: frame.offers.map((offer, at) => (at === seat ? [given(character)] : offer)) }),
      ],
    },
    resolve(game, { seat: first, offers }) {
      const seats = livingFrom(game, first)
      for (const seat of seats) giveCharacter(game, seat, given(offers[seat]?.[0]))
      const effects = seats.flatMap((seat) => triggered(game, seat, 'gameBegins', {}))
      for (const seat of seats) dealHand(game, seat)
      return [...effects, ...beginTurn(game, first)]
    },
  },
)
