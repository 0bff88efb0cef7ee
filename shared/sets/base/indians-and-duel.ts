import {
  brownCard,
  changed,
  damage,
  emit,
  field,
  frameKind,
  handChoices,
  mightAnswer,
  momentOf,
  onEveryOpponent,
  takeTheHit,
  uninterrupted,
  type Choice,
  type GameContext,
  type Moment,
  type Question,
  type Seat,
} from '../../engine/kit'
import { bang, SHOOT_BACK } from './brown-cards'

// The two attacks that are answered by discarding a BANG!.

const attack = { by: field.seat, source: field.id }

const bangOrPass = (game: GameContext, seat: Seat, moment: Moment): Choice[] => [
  ...handChoices(game, seat, moment),
  takeTheHit(game, seat, 1),
]

function asking(game: GameContext, seat: Seat, moment: Moment, kind: 'raid' | 'duel'): Question | undefined {
  const { source, by } = moment
  return mightAnswer(game, seat, moment) ? { kind, shape: 'answer', source, by, wants: bang.id } : undefined
}

const inRaid = ({ source, by }: { source: string; by: Seat }): Moment => momentOf(SHOOT_BACK, 'raid', source, by)

const underRaid = frameKind('under-raid', attack, {
  ask: {
    question: (game, frame) => asking(game, frame.seat, inRaid(frame), 'raid'),
    actions: (game, frame) => bangOrPass(game, frame.seat, inRaid(frame)),
    afterOffer(game, { seat, by, source }) {
      emit(game, { type: 'dodged', kind: 'raid', by, target: seat, source })
      return []
    },
  },
  resolve: (_, { seat, by, source }) => [damage({ seat, amount: 1, source, by })],
})

export const raid = frameKind('raid', attack, {
  foresee: (_, { seat, by, source }) => underRaid({ seat, by, source }),
  resolve(game, { seat, by, source }) {
    emit(game, { type: 'attack', kind: 'raid', by, target: seat, source })
    return [underRaid({ seat, by, source })]
  },
})

export const indians = brownCard({
  id: 'indians',
  purpose: 'attack',
  faces: ['KD', 'AD'],
  frames: [raid, underRaid],
  play: {
    effect: (context) => onEveryOpponent(context, (seat) => raid({ seat, by: context.player, source: context.source })),
  },
})

function inDuel({ source, opponent, again }: { source: string; opponent: Seat; again?: true }): Moment {
  return momentOf(SHOOT_BACK, 'duel', source, opponent, again)
}

export const duelRound = frameKind(
  'duel-round',
  { opponent: field.seat, challenger: field.seat, source: field.id, again: field.flag },
  {
    ask: {
      question: (game, frame) => asking(game, frame.seat, inDuel(frame), 'duel'),
      actions: (game, frame) => bangOrPass(game, frame.seat, inDuel(frame)),
      afterOffer: (_, frame, { play }) =>
        play.cancels ? [] : [changed(frame, { seat: frame.opponent, opponent: frame.seat, again: true })],
    },
    // The damage is the challenger's, so a challenger who loses has been hurt by nobody else.
    resolve: (_, { seat, challenger, source }) => [
      damage({ seat, amount: 1, source, by: seat === challenger ? undefined : challenger }),
    ],
  },
)

export const duel = brownCard({
  id: 'duel',
  purpose: 'attack',
  faces: ['QD', 'JS', '8C'],
  frames: [duelRound],
  play: {
    aim: {},
    effect({ game, player, target, source }) {
      emit(game, { type: 'attack', kind: 'duel', by: player, target, source })
      return uninterrupted(duelRound({ seat: target, opponent: player, challenger: player, source }))
    },
  },
})
