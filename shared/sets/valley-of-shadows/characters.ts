import {
  abilityChoices,
  anyLegal,
  cancel,
  canHeal,
  changed,
  character,
  check,
  countAsDrawn,
  drawingOf,
  drawOn,
  frameKind,
  given,
  hasHand,
  mayUse,
  momentOf,
  pending,
  playerAt,
  shot,
  shotBy,
  underFire,
  type GameContext,
  type Seat,
} from '../../engine/kit'
import { bang, beer, gatling } from '../base/brown-cards'
import { healYourself } from '../base/plays'

/** The shot becomes the check's outcome, so that the check is over only when the shot is. */
const checkForSpade = frameKind(
  'colorado-bill',
  {},
  {
    resolve(game, { seat }) {
      const flying = given(pending(game, underFire))
      cancel(game, underFire)
      const onMatch = [changed(flying, { unanswerable: true })]
      return [
        check({ seat, source: 'colorado-bill', pattern: { suit: 'S' }, feared: false, onMatch, otherwise: [flying] }),
      ]
    },
  },
)

export const coloradoBill = character({
  id: 'colorado-bill',
  life: 4,
  frames: [checkForSpade],
  watches: {
    beforeAnswering: ({ owner, by, source }) =>
      by === owner && source === bang.id ? [checkForSpade({ seat: owner })] : [],
  },
})

export const derSpot = character({
  id: 'der-spot-burst-ringer',
  life: 4,
  standIns: [{ only: bang.id, as: gatling.id, perTurn: 1 }],
})

const EVELYN = 'evelyn-shebang'
const shotsInstead = (game: GameContext, seat: Seat) => abilityChoices(game, seat, momentOf(EVELYN))

const shootOrDraw = frameKind(
  EVELYN,
  {},
  {
    ask: {
      question: (game, { seat }) =>
        anyLegal(shotsInstead(game, seat)) ? { kind: EVELYN, shape: 'seats', source: EVELYN } : undefined,
      actions: (game, { seat }) => [{ verb: 'draw', pile: 'deck' }, ...shotsInstead(game, seat)],
      answer: (_, { seat }) => [drawOn({ seat })],
      afterOffer: (_, { seat }) => [drawOn({ seat })],
    },
    resolve: (_, { seat }) => [drawOn({ seat })],
  },
)

export const evelynShebang = character({
  id: EVELYN,
  life: 4,
  frames: [shootOrDraw],
  triggers: { drawing: ({ seat }) => [shootOrDraw({ seat })] },
  use: {
    at: [EVELYN],
    purpose: 'attack',
    aim: {
      within: 'reach',
      also: ({ game }, first, legal) => ({
        from: legal.filter((seat) => seat !== first),
        least: 0,
        most: Math.min(legal.length, drawingOf(game).due) - 1,
      }),
    },
    effect(context) {
      const targets = [context.target, ...context.also]
      countAsDrawn(context.game, [], targets.length)
      return targets.map((seat) => shotBy(context, seat))
    },
  },
})

export const henryBlock = character({
  id: 'henry-block',
  life: 4,
  watches: {
    beforeSeizing: ({ owner, seat, target, source }) =>
      target === owner && seat !== owner && source !== undefined
        ? [shot({ seat, by: owner, source: 'henry-block' })]
        : [],
  },
})

const isThirsty = (game: GameContext, seat: Seat) => hasHand(game, seat) && canHeal(game, seat)
const drinkToo = mayUse('lemonade-jim', 'cards', isThirsty)

export const lemonadeJim = character({
  id: 'lemonade-jim',
  life: 4,
  frames: [drinkToo],
  watches: {
    played: ({ game, owner, seat, kind }) =>
      seat !== owner && kind === beer && isThirsty(game, owner) ? [drinkToo({ seat: owner })] : [],
  },
  use: { ...healYourself(1), at: [drinkToo.type], purpose: 'heal', pay: { count: 1 } },
})

export const tucoFranziskaner = character({
  id: 'tuco-franziskaner',
  life: 5,
  queries: {
    cardsToDraw: (count, { game, owner }) =>
      playerAt(game, owner).inPlay.some((card) => game.rules.card(card).colour === 'blue') ? count : count + 2,
  },
})
