import {
  afterExchange,
  amend,
  brownCard,
  cancel,
  cardsInHand,
  damage,
  described,
  draw,
  field,
  frameKind,
  handChoices,
  hasAbility,
  hasHand,
  kindOf,
  momentOf,
  opponentsOf,
  pending,
  playerAt,
  seize,
  standingRule,
  character,
  type Choice,
  type GameContext,
  type Moment,
  type Play,
  type Seat,
  type Source,
} from '../../engine/kit'
import { missed, SHOOT_BACK } from '../base/brown-cards'

// Escape and Saved! answer what would otherwise ask nobody. Asking only a holder would tell the table, so a window opens.

/** The moment of an answer to a card that takes, or that demands cards. */
const DEMAND = 'demand'
const SAVING = 'saving'

const PASS: Choice = { verb: 'pass' }

function isAbleToHold(game: GameContext, seat: Seat, kind: string): boolean {
  const isIt = (card: string) => kindOf(card) === kind
  if (!hasHand(game, seat) || !game.rules.isInGame(kind, game.state.sets) || game.state.discard.some(isIt)) return false
  return !playerAt(game, seat).handIsOpen || cardsInHand(game, seat).some(isIt)
}

/** Whether it is another player's brown card, and neither a BANG! nor an ability. */
function canBeEscaped(game: GameContext, seat: Seat, source: Source | undefined, by: Seat | undefined): boolean {
  const card = game.rules.cards.find(({ id }) => id === source)
  return card?.colour === 'brown' && card.id !== 'bang' && by !== undefined && by !== seat
}

const getAway: Play = {
  cancels: true,
  blocked: ({ game, player, moment: { source, by, again } }) =>
    !again && canBeEscaped(game, player, source, by) ? undefined : { code: 'not-an-answer' },
}

export const escape = brownCard({
  id: 'escape',
  purpose: 'defend',
  faces: ['3H'],
  dodge: getAway,
  answers: { [SHOOT_BACK]: getAway, [DEMAND]: getAway },
})

const escapeWindow = frameKind(
  'escape-window',
  { by: field.seat, source: field.id },
  {
    ask: {
      question: (_, { by, source }) => ({ kind: 'escape', shape: 'cards', timed: true, source, by }),
      actions: (game, { seat, by, source }) => [
        ...handChoices(game, seat, momentOf(DEMAND, 'escape', source, by)),
        PASS,
      ],
      afterOffer(game) {
        cancel(game, seize)
        return []
      },
    },
  },
)

export const mickDefender = character({
  id: 'mick-defender',
  life: 4,
  standIns: [{ only: missed.id, as: escape.id, when: ({ moment }) => moment.name !== 'dodge' }],
})

const takeReward = frameKind(
  'saved-reward',
  { target: field.seat },
  {
    ask: {
      question: (game, { target }) =>
        !playerAt(game, target).dead && hasHand(game, target)
          ? { kind: 'saved-reward', shape: 'seats', source: 'saved', target }
          : undefined,
      actions: (_, { target }) => [
        { verb: 'draw', pile: 'deck' },
        { verb: 'draw', targets: [{ seat: target }] },
      ],
      answer(game, { seat }, { target }) {
        if (target === undefined) return [draw({ seat, count: 2 })]
        return [
          seize({
            seat,
            target,
            take: 'hand',
            why: 'steal',
            source: 'saved',
            count: Math.min(2, cardsInHand(game, target).length),
          }),
        ]
      },
    },
    resolve: (game, { seat, target }) => (playerAt(game, target).dead ? [] : [draw({ seat, count: 2 })]),
  },
)

const rescuersOf = (game: GameContext, victim: Seat) =>
  opponentsOf(game, victim).filter((seat) => isAbleToHold(game, seat, 'saved'))

const savedWindow = frameKind(
  'saved-window',
  { source: field.id },
  {
    ask: {
      question: (game, { seat, source }) =>
        rescuersOf(game, seat).length > 0
          ? { kind: 'saved', shape: 'cards', timed: true, source, target: seat }
          : undefined,
      seats: (game, { seat }) => rescuersOf(game, seat),
      actions: (game, { source }, seat) => [...handChoices(game, seat, savingFrom(source)), PASS],
      afterOffer: () => [],
    },
  },
)

const savingFrom = (source: Source): Moment => momentOf(SAVING, 'saved', source)

const victimOf = (game: GameContext): Seat | undefined => pending(game, damage)?.seat

export const saved = brownCard({
  id: 'saved',
  purpose: 'defend',
  faces: ['5H'],
  frames: [savedWindow, takeReward],
  answers: {
    [SAVING]: {
      aim: { ignoresImmunity: true, only: ({ game }) => victimOf(game) },
      effect({ game, player, target }) {
        amend(game, damage, ({ amount }) => ({ amount: amount - 1 }))
        afterExchange(game, [takeReward({ seat: player, target })])
        return []
      },
    },
  },
})

export const windows = standingRule({
  id: 'valley-windows',
  // Before whatever else a taking sets off.
  priority: -1,
  frames: [escapeWindow],
  triggers: {
    beforeSeizing({ game, seat, target, source }) {
      // What Saved! takes cannot be escaped.
      if (source === undefined || source === saved.id || !canBeEscaped(game, target, source, seat)) return
      const mightEscape =
        isAbleToHold(game, target, escape.id) || (hasHand(game, target) && hasAbility(game, target, mickDefender))
      return mightEscape ? [escapeWindow({ seat: target, by: seat, source })] : []
    },
    beforeDamage: ({ game, seat, source, chosen }) =>
      chosen || playerAt(game, seat).ghost ? [] : [savedWindow({ seat, source })],
  },
})

/** The hand cards that would get a player out of what a card demands. */
export const escapesFrom = (game: GameContext, seat: Seat, kind: string, source: Source, by: Seat): Choice[] =>
  handChoices(game, seat, momentOf(DEMAND, kind, source, by)).filter((choice) => !described(choice).blocked)
