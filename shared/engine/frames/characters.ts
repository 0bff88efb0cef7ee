import * as v from 'valibot'
import { given } from '../actions/perform'
import { changed, field, frameKind } from '../frame'
import type { CharacterId, Seat } from '../public'
import { emit, livingFrom, playerAt, type Table } from '../table'
import { drawTo, handOf } from '../zones'
import { beginTurn } from './turn'

/** Puts a player at the maximum life that the character's printed `life` and their role give. */
export function setFullLife(game: Table, seat: Seat, life: number): void {
  const player = playerAt(game, seat)
  player.maxLife = life + (player.role === game.rules.mode(game.state.mode).extraLife ? 1 : 0)
  player.life = player.maxLife
}

export function giveCharacter(game: Table, seat: Seat, character: CharacterId): void {
  const player = playerAt(game, seat)
  player.character = character
  setFullLife(game, seat, game.rules.character(character).life)
  emit(game, { type: 'character', seat, character, life: player.life })
}

const undecided = (offers: CharacterId[][]): Seat[] => [...offers.keys()].filter((seat) => offers[seat]?.length !== 1)

/** Everyone narrows their offer to one at the same time, and no choice shows until the last. `seat` begins. */
export const characterPick = frameKind(
  'character-pick',
  { offers: v.array(v.array(field.id)) },
  {
    ask: {
      question: (_, { offers }) => (undecided(offers).length > 0 ? { kind: 'character', shape: 'option' } : undefined),
      seats: ({ offers }) => undecided(offers),
      actions: (_, { offers }, seat) => given(offers[seat]).map((character) => ({ verb: 'character', character })),
      answer: (_, frame, { character }, seat) => [
        changed(frame, { offers: frame.offers.map((offer, at) => (at === seat ? [given(character)] : offer)) }),
      ],
    },
    resolve(game, { seat: first, offers }) {
      const seats = livingFrom(game, first)
      for (const seat of seats) giveCharacter(game, seat, given(offers[seat]?.[0]))
      for (const seat of seats) drawTo(game, handOf(seat), playerAt(game, seat).life, 'deal')
      return beginTurn(game, first)
    },
  },
)
