import { discardFromPlay, frameKind, given, livingFrom, playerAt, type GameContext, type Seat } from '../../engine/kit'
import { roundEvent } from './deck'

const ID = 'the-daltons'

const blueCards = (game: GameContext, seat: Seat) =>
  playerAt(game, seat).inPlay.filter((card) => game.rules.card(card).colour === 'blue')

const giveUpBlue = frameKind(
  ID,
  {},
  {
    ask: {
      question: (game, { seat }) =>
        blueCards(game, seat).length > 1 ? { kind: ID, shape: 'cards', source: ID } : undefined,
      actions: (game, { seat }) => blueCards(game, seat).map((card) => ({ verb: 'discard', card })),
      answer: (_, { seat }, { card }) => [discardFromPlay({ seat, card: given(card), why: 'forfeit' })],
    },
    resolve: (game, { seat }) => blueCards(game, seat).map((card) => discardFromPlay({ seat, card, why: 'forfeit' })),
  },
)

export const theDaltons = roundEvent({
  id: ID,
  frames: [giveUpBlue],
  arrives: (game, opener) => livingFrom(game, opener).map((seat) => giveUpBlue({ seat })),
})
