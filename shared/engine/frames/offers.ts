import type { Choice } from '../actions/offer'
import { abilityChoices } from '../actions/table-choices'
import { momentOf } from '../content/play'
import { emit, type GameContext } from '../context'
import { frameKind, NOTHING, type Effects } from '../frame'
import type { QuestionShape, Seat, Source } from '../public'

// The two plainest questions. Each is named after its source, whose words it takes.

type IsAsked = (game: GameContext, seat: Seat) => boolean

const PASS: Choice = { verb: 'pass' }

/** Asks once whether a player makes the move that an ability `use`s at the moment of this name. */
export const mayUse = (source: Source, shape: QuestionShape, isAsked: IsAsked) =>
  frameKind(
    source,
    {},
    {
      ask: {
        question: (game, { seat }) => (isAsked(game, seat) ? { kind: source, shape, source } : undefined),
        actions: (game, { seat }) => [...abilityChoices(game, seat, momentOf(source)), PASS],
        afterOffer: () => NOTHING,
      },
    },
  )

/** Asks a player for a yes, or a pass. */
export const yesOrNo = (source: Source, isAsked: IsAsked, onYes: (game: GameContext, seat: Seat) => Effects | void) =>
  frameKind(
    source,
    {},
    {
      ask: {
        question: (game, { seat }) => (isAsked(game, seat) ? { kind: source, shape: 'option', source } : undefined),
        actions: () => [{ verb: 'choose', option: 'yes' }, PASS],
        answer(game, { seat }) {
          emit(game, { type: 'choice', seat, question: source, option: 'yes' })
          return onYes(game, seat)
        },
      },
    },
  )
