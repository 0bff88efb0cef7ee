import { discardFromPlay } from '../frames/cards'
import { kindOf, type CardId, type CardKind, type Purpose, type Reason, type Seat } from '../public'
import { playerAt, type Table } from '../table'
import type { Ability, Aim, Card, Character, Play, Uses } from './types'

interface Printed extends Pick<Ability, 'id' | 'frames'> {
  purpose: Purpose
  faces: string[]
}

export const inPlayOfKind = (game: Table, seat: Seat, kind: CardKind): CardId | undefined =>
  playerAt(game, seat).inPlay.find((card) => game.rules.card(card).id === kind)

const twinInPlay = (game: Table, seat: Seat, kind: CardKind): Reason | undefined =>
  inPlayOfKind(game, seat, kind) ? { code: 'already-in-play', kind } : undefined

const LAY: Play = { blocked: ({ game, player, source }) => twinInPlay(game, player, source) }

const layOn = (aim: Aim): Play => ({
  aim: {
    ...aim,
    blocked: (context, target) => aim.blocked?.(context, target) ?? twinInPlay(context.game, target, context.source),
  },
})

/** Goes to the discard pile, and then takes effect. */
export const brownCard = ({ play, dodge, rescue, ...printed }: Printed & Uses): Card => ({
  ...printed,
  colour: 'brown',
  fromHand: { play, dodge, rescue },
  fromPlay: {},
})

/** Stays in play and works at once: in front of its player or, with `aim`, of the target. */
export const blueCard = ({ aim, ...card }: Printed & Ability & { aim?: Aim }): Card => ({
  ...card,
  colour: 'blue',
  fromHand: { play: aim ? layOn(aim) : LAY },
  fromPlay: {},
})

/** Is laid, and in a later turn discarded for its effect. */
export const greenCard = ({ play, dodge, ...printed }: Printed & Omit<Uses, 'rescue'>): Card => ({
  ...printed,
  colour: 'green',
  fromHand: { play: LAY },
  fromPlay: { play, dodge },
})

const otherWeapon = (game: Table, seat: Seat, kind: CardKind): CardId | undefined =>
  playerAt(game, seat).inPlay.find((card) => game.rules.card(card).reach !== undefined && kindOf(card) !== kind)

/** A blue card that sets its owner's reach, and discards their old weapon. */
export function weapon({ reach, queries, ...card }: Ability & { faces: string[]; reach: number }): Card {
  const play: Play = {
    ...LAY,
    warning({ game, player }) {
      const old = otherWeapon(game, player, card.id)
      return old && (game.rules.card(old).reach ?? 0) > reach ? 'shorter-gun' : undefined
    },
    effect({ game, player }) {
      const old = otherWeapon(game, player, card.id)
      return old ? [discardFromPlay({ seat: player, card: old, why: 'replace' })] : []
    },
  }
  const blue = blueCard({ ...card, purpose: 'gear', queries: { ...queries, reach: () => reach } })
  return { ...blue, reach, fromHand: { play } }
}

export const character = (definition: Character): Character => definition

/** A module's definitions in an order that no bundler can change, since a seeded deal depends on it. */
export const alphabetical = <Item extends { id: string }>(definitions: Record<string, Item>): Item[] =>
  Object.values(definitions).sort((a, b) => (a.id < b.id ? -1 : 1))
