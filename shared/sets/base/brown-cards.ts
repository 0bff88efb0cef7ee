import {
  brownCard,
  heal,
  living,
  livingFrom,
  canBePlayedAs,
  canHeal,
  momentOf,
  query,
  queryShown,
  shotBy,
  timesPlayed,
  type Asked,
  type Payment,
  type Play,
  type Playing,
  type Reason,
  type GameContext,
} from '../../engine/kit'
import { destroyCard, drawCards, healYourself, shootEveryone, stealCard } from './plays'

declare module '../../engine/content/hooks' {
  interface Queries {
    bangLimit: Asked<number>
  }
}

/** The moment at which a BANG! is discarded and not shot. */
export const SHOOT_BACK = 'shoot-back'

/** A payment of cards that could be discarded as a BANG!. */
export const payBangCards = (count: number): Payment => ({
  count,
  fits: ({ game, player }, card) => canBePlayedAs(game, player, momentOf(SHOOT_BACK), card, 'bang'),
})

export function overBangLimit({ game, player, moment }: Playing): Reason | undefined {
  const limit = query(game, player, 'bangLimit', 1)
  return timesPlayed(game, 'bang') >= limit && !moment.forced ? { code: 'bang-limit', limit } : undefined
}

export const bang = brownCard({
  id: 'bang',
  purpose: 'attack',
  faces: 'AS 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 2C 3C 4C 5C 6C 7C 8C 9C QH KH AH'.split(' '),
  play: {
    aim: { within: 'reach' },
    blocked: overBangLimit,
    effect(context) {
      const { game, player, target, source } = context
      // Shows the table whose ability allows a second one.
      if (timesPlayed(game, source) === 2) queryShown(game, player, 'bangLimit', 1)
      return [shotBy(context, target)]
    },
  },
  answers: { [SHOOT_BACK]: {} },
})

export const missed = brownCard({
  id: 'missed',
  purpose: 'defend',
  faces: '2S 3S 4S 5S 6S 7S 8S 10C JC QC KC AC'.split(' '),
  dodge: {},
})

const onlyTwoAlive = (game: GameContext) => living(game).length <= 2
const drink: Play = healYourself(1)

export const beer = brownCard({
  id: 'beer',
  purpose: 'heal',
  faces: ['6H', '7H', '8H', '9H', '10H', 'JH'],
  play: {
    heals: ({ game }) => (onlyTwoAlive(game) ? 0 : 1),
    warning: (context) => (onlyTwoAlive(context.game) ? 'two-alive' : drink.warning?.(context)),
    effect: (context) => (onlyTwoAlive(context.game) ? [] : (drink.effect?.(context) ?? [])),
  },
  rescue: { ...drink, blocked: ({ game }) => (onlyTwoAlive(game) ? { code: 'two-alive' } : undefined) },
})

export const saloon = brownCard({
  id: 'saloon',
  purpose: 'heal',
  faces: ['5H'],
  play: {
    warning: ({ game }) => (living(game).every((seat) => !canHeal(game, seat)) ? 'full-life' : undefined),
    effect: ({ game, player, source }) => livingFrom(game, player).map((seat) => heal({ seat, amount: 1, source })),
  },
})

export const stagecoach = brownCard({ id: 'stagecoach', purpose: 'draw', faces: ['9S', '9S'], play: drawCards(2) })

export const wellsFargo = brownCard({ id: 'wells-fargo', purpose: 'draw', faces: ['3H'], play: drawCards(3) })

export const panic = brownCard({ id: 'panic', purpose: 'take', faces: ['JH', 'QH', 'AH', '8D'], play: stealCard(1) })

export const catBalou = brownCard({
  id: 'cat-balou',
  purpose: 'take',
  faces: ['KH', '9D', '10D', 'JD'],
  play: destroyCard,
})

export const gatling = brownCard({ id: 'gatling', purpose: 'attack', faces: ['10H'], play: shootEveryone })
