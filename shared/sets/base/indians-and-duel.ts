import {
  brownCard,
  changed,
  damage,
  emit,
  field,
  frameKind,
  handActions,
  hasHand,
  onEveryOpponent,
  playFromHand,
  takeTheHit,
  uninterrupted,
  type Action,
  type Card,
  type Play,
  type Seat,
  type Table,
} from '../../engine/kit'
import { bang } from './brown-cards'

// The two attacks that are answered by discarding a BANG!.

const attack = { by: field.seat, source: field.id }
const asDiscard = (kind: Card): Play | undefined => (kind === bang ? {} : undefined)
const bangOrPass = (game: Table, { seat }: { seat: Seat }): Action[] => [
  ...handActions(game, seat, asDiscard, 'not-an-answer'),
  takeTheHit(game, seat, 1),
]

const underRaid = frameKind('under-raid', attack, {
  ask: {
    question: (game, { seat, by, source }) =>
      hasHand(game, seat) ? { kind: 'raid', shape: 'answer', source, by, wants: bang.id } : undefined,
    actions: bangOrPass,
    answer(game, { seat, by, source }, move) {
      const effects = playFromHand(game, seat, move, asDiscard, 'raid')
      emit(game, { type: 'dodged', kind: 'raid', by, target: seat, source })
      return effects
    },
  },
  resolve: (_, { seat, by, source }) => [damage({ seat, amount: 1, source, by })],
})

const raid = frameKind('raid', attack, {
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

const duelRound = frameKind(
  'duel-round',
  { opponent: field.seat, challenger: field.seat, source: field.id },
  {
    ask: {
      question: (game, { seat, opponent, source }) =>
        hasHand(game, seat) ? { kind: 'duel', shape: 'answer', source, by: opponent, wants: bang.id } : undefined,
      actions: bangOrPass,
      answer: (game, frame, move, seat) => [
        ...playFromHand(game, seat, move, asDiscard, 'duel'),
        changed(frame, { seat: frame.opponent, opponent: seat }),
      ],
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
