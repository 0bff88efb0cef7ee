import { playerAt, type GameContext } from '../context'
import { discardFromPlay } from '../frames/cards'
import { FACELESS, kindOf, type CardId, type CardKind, type Reason, type Seat } from '../public'
import { ON_AN_OWN_SEAT, type Aim, type Play, type Playing, type Plays } from './play'
import { fullCard } from './shapes'
import type { Ability, Card, Character } from './types'

type Printed = Pick<Card, 'id' | 'purpose' | 'faces' | 'family' | 'frames' | 'memories'>
/** In the play phase, when shot at, when dying, and at the moments of other questions. */
type Ways = Partial<Record<'play' | 'dodge' | 'rescue', Play>> & { answers?: Plays }

export const inPlayOfKind = (game: GameContext, seat: Seat, kind: CardKind): CardId | undefined =>
  game.roster.of(seat).find(({ origin, ability }) => origin === 'card' && ability.id === kind)?.card

export const twinInPlay = (game: GameContext, seat: Seat, kind: CardKind): Reason | undefined =>
  inPlayOfKind(game, seat, kind) ? { code: 'already-in-play', kind } : undefined

const LAY: Play = { blocked: ({ game, player, source }) => twinInPlay(game, player, source) }

const layOn = (aim: Aim): Play => ({
  aim: {
    ...aim,
    blocked: (context, target) => aim.blocked?.(context, target) ?? twinInPlay(context.game, target, context.source),
  },
})

const LAY_ON_OWN = layOn({ ownSeats: true, orSelf: true, ignoresImmunity: true })

/** Goes to the discard pile, and then takes effect. */
export const brownCard = ({ play, dodge, rescue, answers, ...printed }: Printed & Ways): Card =>
  fullCard({
    ...printed,
    colour: 'brown',
    fromHand: { play, dodge, rescue, ...answers },
    fromPlay: {},
  })

/** Stays in play and works at once: in front of its player or, with `aim`, of the target. */
export const blueCard = ({ aim, effect, ...card }: Printed & Ability & Pick<Play, 'aim' | 'effect'>): Card =>
  fullCard({
    ...card,
    colour: 'blue',
    fromHand: aim
      ? { play: { ...layOn(aim), effect } }
      : { play: { ...LAY, effect }, [ON_AN_OWN_SEAT]: { ...LAY_ON_OWN, effect } },
    fromPlay: {},
  })

/** Is laid, and in a later turn discarded for its effect. */
export const greenCard = ({ play, dodge, ...printed }: Printed & Pick<Ways, 'play' | 'dodge'>): Card =>
  fullCard({
    ...printed,
    colour: 'green',
    fromHand: { play: LAY, [ON_AN_OWN_SEAT]: LAY_ON_OWN },
    fromPlay: { play, dodge },
  })

type TableCard = Ability & Pick<Card, 'colour' | 'purpose' | 'price' | 'home' | 'isLast' | 'arrives' | 'leaves'>

/** Has no face, and lives in a set's zones. */
export const tableCard = ({ copies = 1, ...card }: TableCard & { copies?: number }): Card =>
  fullCard({
    ...card,
    faces: Array<string>(copies).fill(FACELESS),
    fromHand: {},
    fromPlay: {},
  })

/** Holds for everyone while it lies in a zone that is in force. */
export const eventCard = (card: Ability & Pick<Card, 'home' | 'isLast' | 'arrives' | 'leaves'>): Card =>
  tableCard({ ...card, colour: 'event', purpose: 'gear' })

const otherWeapon = (game: GameContext, seat: Seat, kind: CardKind): CardId | undefined =>
  playerAt(game, seat).inPlay.find((card) => game.rules.card(card).reach !== undefined && kindOf(card) !== kind)

/** A blue card that sets its owner's reach, and discards their old weapon. */
export function weapon({ reach, queries, ...card }: Ability & { faces: string[]; reach: number }): Card {
  function warning({ game, player }: Playing, seat = player) {
    const old = otherWeapon(game, seat, card.id)
    return old && (game.rules.card(old).reach ?? 0) > reach ? 'shorter-gun' : undefined
  }
  const effect: Play['effect'] = ({ game, target: seat }) => {
    const old = otherWeapon(game, seat, card.id)
    return old ? [discardFromPlay({ seat, card: old, why: 'replace' })] : []
  }
  const onOwn: Play = { aim: { ...LAY_ON_OWN.aim, warning }, effect }
  const blue = blueCard({ ...card, purpose: 'gear', queries: { ...queries, reach: () => reach } })
  return fullCard({ ...blue, reach, fromHand: { play: { ...LAY, warning, effect }, [ON_AN_OWN_SEAT]: onOwn } })
}

export const character = (definition: Character): Character => definition

/** A rule of the whole table, which no card carries. */
export const standingRule = (definition: Ability): Ability => definition

/** A module's definitions in an order that no bundler can change, since a seeded deal depends on it. */
export const alphabetical = <Item extends { id: string }>(definitions: Record<string, Item>): Item[] =>
  Object.values(definitions).sort((a, b) => (a.id < b.id ? -1 : 1))
