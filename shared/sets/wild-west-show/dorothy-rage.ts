import {
  cardOffer,
  cardsInHand,
  completes,
  described,
  emit,
  field,
  frameKind,
  given,
  hasFace,
  hasHand,
  kindOf,
  Offer,
  perform,
  PLAY,
  randomBelow,
  type Action,
  type GameContext,
  type Moment,
  type Play,
  type Seat,
} from '../../engine/kit'
import { showEvent } from './show'

const ID = 'dorothy-rage'
const FORCED: Moment = { ...PLAY, forced: true }

/** The plays that a player could make, judged by public facts. */
function playsOf(game: GameContext, seat: Seat): Action[] {
  const kinds = new Set(game.rules.cardsOf(game.state.sets).filter(hasFace).map(kindOf))
  return [...kinds].flatMap((option): Action[] => {
    const { play } = game.rules.kind(option).fromHand
    if (!play || play.pay) return []
    const offer = new Offer(game, seat, FORCED, { verb: 'play' }, option, play)
    offer.kind = game.rules.kind(option)
    const { blocked, targets } = described(offer)
    // A warning is about the forced player's good, which is not the point here.
    return blocked
      ? []
      : [{ verb: 'choose', option, targets: targets?.map((target) => ({ ...target, warning: undefined })) }]
  })
}

const namePlay = frameKind(
  ID,
  { target: field.seat },
  {
    ask: {
      question: (game, { target }) =>
        hasHand(game, target) ? { kind: ID, shape: 'option', source: ID, target } : undefined,
      actions: (game, { target }) => playsOf(game, target),
      answer(game, { seat, target: forced }, { option, target, also, take }) {
        const kind = game.rules.kind(given(option))
        emit(game, { type: 'choice', seat, question: ID, option: kind.id, target })
        const copies = cardsInHand(game, forced).flatMap((card) => {
          const offer = kindOf(card) === kind.id ? cardOffer(game, forced, FORCED, card, kind) : undefined
          const move = { verb: 'play', card, target, also, take } as const
          return offer && completes(described(offer), move) ? [{ offer, move }] : []
        })
        const copy = copies[randomBelow(game.state.random, copies.length)]
        return copy ? perform(copy.offer, copy.move) : emit(game, { type: 'pass', seat: forced, question: ID })
      },
    },
  },
)

const force: Play = {
  perTurn: 1,
  purpose: 'take',
  aim: { blocked: ({ game }, target) => (hasHand(game, target) ? undefined : { code: 'no-cards' }) },
  effect: ({ player, target }) => [namePlay({ seat: player, target })],
}

export const dorothyRage = showEvent({
  id: ID,
  frames: [namePlay],
  offers: ({ game, owner, ownCard, moment }) =>
    moment.name === 'play'
      ? [new Offer(game, owner, moment, { verb: 'use', card: ownCard, mode: 'force' }, ID, force)]
      : [],
})
