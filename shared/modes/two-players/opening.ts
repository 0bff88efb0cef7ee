import * as v from 'valibot'
import {
  beginTurn,
  changed,
  controllerOf,
  dealHand,
  field,
  frameKind,
  fullAction,
  giveCharacter,
  given,
  seatsPlayedWith,
  sharesHand,
  type CharacterId,
  type Effects,
  type GameContext,
  type Seat,
} from '../../engine/kit'
import { expose } from './stance'
import { EXPOSE, exposing } from './turn'

/** The seats that hold the two hands. The first begins. */
export const PLAYERS = [0, 2]
/** The seats in the order in which they are filled. */
const PICKS = [2, 0, 3, 1]

/** Both choose at the same time, and neither choice shows until the second. */
const firstExposure = frameKind(
  'first-exposure',
  { chosen: v.array(field.seat) },
  {
    ask: {
      question: (_, { chosen }) => (chosen.length < PLAYERS.length ? EXPOSE : undefined),
      seats: (game, { chosen }) =>
        PLAYERS.filter((player) => !seatsPlayedWith(game, player).some((seat) => chosen.includes(seat))),
      actions: (game, _, seat) => exposing(seatsPlayedWith(game, seat)),
      answer: (_, frame, { target }) => [changed(frame, { chosen: [...frame.chosen, given(target)].sort() })],
    },
    knownTo: (game, frame, viewer) =>
      changed(frame, {
        chosen: frame.chosen.map((seat) => (sharesHand(game, seat, viewer) ? seat : controllerOf(game, seat))),
      }),
    resolve(game, { chosen }) {
      for (const seat of chosen) expose(game, seat)
      for (const seat of chosen) dealHand(game, seat)
      return beginTurn(game, given(chosen[0]))
    },
  },
)

function picked(game: GameContext, seat: Seat, character: CharacterId, offer: CharacterId[]): Effects {
  giveCharacter(game, seat, character)
  const next = PICKS[PICKS.indexOf(seat) + 1]
  if (next === undefined) return [firstExposure({ seat: 0, chosen: [] })]
  return [draft({ seat: next, offer: offer.filter((each) => each !== character) })]
}

const draft = frameKind(
  'character-draft',
  { offer: field.ids },
  {
    ask: {
      question: ({ state }, { offer }) =>
        offer.length > 1 && state.options.characters === 'pick'
          ? { kind: 'character', shape: 'option', characters: offer }
          : undefined,
      actions: (_, { offer }) => offer.map((character) => fullAction({ verb: 'character', character })),
      answer: (game, { seat, offer }, { character }): Effects => picked(game, seat, given(character), offer),
    },
    resolve: (game, { seat, offer }): Effects => picked(game, seat, given(offer[0]), offer),
  },
)

export const OPENING_FRAMES = [draft, firstExposure]

export const opening = (_: GameContext, pile: CharacterId[]): Effects => [
  draft({ seat: given(PICKS[0]), offer: pile.slice(0, PICKS.length) }),
]
