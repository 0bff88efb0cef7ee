import { borrow, field, frameKind, giveCharacter, playerAt, sparesOf } from '../../engine/kit'
import { roundEvent } from './deck'

const ID = 'new-identity'
const NEW_LIFE = 2

/** Only the player's own action names the spare. */
const offerSpare = frameKind(
  ID,
  { character: field.id },
  {
    ask: {
      question: () => ({ kind: ID, shape: 'option', source: ID }),
      actions: (_, { character }) => [{ verb: 'choose', option: 'yes', character }, { verb: 'pass' }],
      answer(game, { seat, character }) {
        borrow(game, seat, [])
        giveCharacter(game, seat, character, { life: NEW_LIFE, source: ID })
      },
    },
    resolve(game, { character }) {
      game.state.spares = [character, ...sparesOf(game).filter((spare) => spare !== character)]
    },
  },
)

export const newIdentity = roundEvent({
  id: ID,
  frames: [offerSpare],
  triggers: {
    turnBegins({ game, seat }) {
      const character = playerAt(game, seat).ghost ? undefined : sparesOf(game).at(-1)
      return character === undefined ? [] : [offerSpare({ seat, character })]
    },
  },
})
