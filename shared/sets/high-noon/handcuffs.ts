import { emit, frameKind, given, markOf, setMark, suitOf, type Owned, type Suit } from '../../engine/kit'
import { bang, SHOOT_BACK } from '../base/brown-cards'
import { roundEvent } from './deck'

const ID = 'handcuffs'
const SUIT_WORDS: Record<Suit, string> = { H: 'hearts', D: 'diamonds', C: 'clubs', S: 'spades' }

const nameSuit = frameKind(
  ID,
  {},
  {
    ask: {
      question: () => ({ kind: ID, shape: 'option', source: ID }),
      actions: () => Object.values(SUIT_WORDS).map((option) => ({ verb: 'choose', option })),
      answer(game, { seat }, { option }) {
        emit(game, { type: 'choice', seat, question: ID, option: given(option) })
        setMark(game, seat, ID, option)
      },
    },
  },
)

const release = ({ game, owner }: Owned) => setMark(game, owner, ID, undefined)

export const handcuffs = roundEvent({
  id: ID,
  frames: [nameSuit],
  triggers: { afterDraw: ({ seat }) => [nameSuit({ seat })], afterTurn: release, wentOut: release },
  filters: {
    bans({ game, owner, verb, card, kinds, moment }) {
      const suit = markOf(game, owner, ID)
      const isDiscarded = moment.name === SHOOT_BACK && kinds.includes(bang.id)
      const isPlayed = verb === 'play' && !isDiscarded && !moment.forced
      return isPlayed && suit !== undefined && card !== undefined && SUIT_WORDS[suitOf(game, card)] !== suit
    },
  },
})
