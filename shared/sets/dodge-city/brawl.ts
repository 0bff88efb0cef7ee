import { brownCard, field, frameKind, given, onEveryOpponent, seize, takesFrom } from '../../engine/kit'
import { paid } from './plays'

export const brawlPick = frameKind(
  'brawl-pick',
  { target: field.seat },
  {
    ask: {
      question: (game, { target }) =>
        takesFrom(game, target).length > 0 ? { kind: 'take', shape: 'seats', source: 'brawl', target } : undefined,
      actions: (game, { target }) => [{ verb: 'take', targets: [{ seat: target, take: takesFrom(game, target) }] }],
      answer: (_, { seat, target }, { take }) => [
        seize({ seat, target, take: given(take), why: 'destroy', source: 'brawl' }),
      ],
    },
  },
)

export const brawl = brownCard({
  id: 'brawl',
  purpose: 'take',
  faces: ['JS'],
  frames: [brawlPick],
  play: paid({
    effect: (context) => onEveryOpponent(context, (target) => brawlPick({ seat: context.player, target })),
  }),
})
