import {
  character,
  countAsDrawn,
  discardFromPlay,
  drawingOf,
  drawOn,
  field,
  frameKind,
  given,
  handOf,
  inPlayOfKind,
  livingFrom,
  moveCards,
  OFFER,
  opponentsOf,
  showAbility,
  takeFromPiles,
} from '../../engine/kit'
import { generalStore } from '../base/general-store'

const CLAUS = 'claus-the-saint'

const giveOne = frameKind(
  CLAUS,
  { target: field.seat },
  {
    ask: {
      question: (_, { target }) => ({ kind: CLAUS, shape: 'cards', source: CLAUS, target }),
      actions: ({ state }) => state.offer.map((card) => ({ verb: 'give', card })),
      answer: (game, { seat, target }, { card }) =>
        moveCards(game, [given(card)], { why: 'give', from: OFFER, to: handOf(target), by: seat }),
    },
  },
)

const keepTheRest = frameKind(
  'keep-the-rest',
  {},
  {
    resolve(game, { seat }) {
      countAsDrawn(game, game.state.offer, drawingOf(game).due)
      moveCards(game, game.state.offer, { why: 'pick', from: OFFER, to: handOf(seat) })
      return [drawOn({ seat })]
    },
  },
)

export const clausTheSaint = character({
  id: CLAUS,
  life: 3,
  frames: [giveOne, keepTheRest],
  triggers: {
    drawing({ game, seat }) {
      const [{ due }, others] = [drawingOf(game), opponentsOf(game, seat)]
      showAbility(game, seat, CLAUS)
      game.state.offerSeenBy = seat
      const spare = takeFromPiles(game, seat, OFFER, due + others.length, 'offer').length - due
      return [...others.slice(0, Math.max(0, spare)).map((target) => giveOne({ seat, target })), keepTheRest({ seat })]
    },
  },
})

export const johnnyKisch = character({
  id: 'johnny-kisch',
  life: 4,
  triggers: {
    played: ({ game, owner, card: laid, kind }) =>
      livingFrom(game, owner).flatMap((seat) => {
        const card = inPlayOfKind(game, seat, kind.id)
        return card === undefined || card === laid ? [] : [discardFromPlay({ seat, card, why: 'forfeit' })]
      }),
  },
})

export const uncleWill = character({ id: 'uncle-will', life: 4, standIns: [{ as: generalStore.id, perTurn: 1 }] })
