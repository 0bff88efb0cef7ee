import { cardsInHand, controllerOf, handLimitOf, livingFrom, sharesHand } from '../../engine/knowledge-kit'
import { query, type GameContext } from '../../engine/knowledge-kit'
import type { CardId, Purpose, Seat } from '../../engine/public'
import { RESCUE, SHOT_BACK } from '../memory/hands'
import { DEPUTY, OUTLAW } from '../roles'
import type { Looks } from './enmity'
import { AT, ROW } from './measures'
import { measureThreats } from './threats'
import type { CardInfo, Weights } from './weights'

/**
 * The share of its worth that a card counts for while it could be used. It is worth so much because it will be used, and
 * putting that off has a price. An attack on everyone is the exception, since it gains by waiting for its moment.
 */
export type Thrift = Record<Purpose | 'attackAll', number>

const thriftFor = ({ purpose, isAimed }: CardInfo, thrift: Thrift | undefined): number =>
  thrift?.[purpose === 'attack' && !isAimed ? 'attackAll' : purpose] ?? 1

/** What stays the same while the moves of one decision are compared. */
export interface Gauge {
  weights: Weights
  looks: Looks
  /** By seat. One that is left out counts as careful. */
  careless: readonly (number | undefined)[]
  /** The player who is choosing, and the cards that they have now. */
  chooser?: { seat: Seat; hand: readonly CardId[]; inPlay: readonly CardId[]; thrift: Thrift | undefined }
  /** Tuning listens here for each card and character that counts, and for the place of its number. */
  onNamed?(seat: Seat, id: string, place: number, amount: number): void
}

/** What a card over the hand limit counts for. One that has only just come may yet be played. */
const SURPLUS = 0.05
const FRESH_SURPLUS = 0.7

/** A player's share in a trap that goes round, as a part of the share of the player before. */
const PASSED_ON = 0.85

const USUAL_DRAW = 2
const USUAL_LIFE = 4

function isSpare(weights: Weights, { id, purpose, reach }: CardInfo, inPlay: readonly CardId[]): boolean {
  if (purpose !== 'gear') return false
  for (const card of inPlay) {
    const laid = weights.card(card)
    if (laid.id === id || (reach > 1 && laid.reach >= reach)) return true
  }
  return false
}

function repeats(weights: Weights, hand: readonly CardId[], index: number, { id }: CardInfo): boolean {
  for (let at = 0; at < index; at++) if (weights.card(hand[at]!).id === id) return true
  return false
}

/** A hand from its best card to its worst. */
export function byWorth(game: GameContext, weights: Weights, seat: Seat, hand: readonly CardId[]): CardId[] {
  const { inPlay, life } = game.state.players[seat]!
  const { common } = weights
  const alive = livingFrom(game, 0).length
  const sorted: CardId[] = []
  const worths: number[] = []
  for (let index = 0; index < hand.length; index++) {
    const info = weights.card(hand[index]!)
    let { worth } = info
    if (repeats(weights, hand, index, info)) worth += common[repeatAt(info.purpose)]!
    if (isCover(info.purpose)) worth += common[AT.cover]! / Math.max(1, life)
    if (isSpare(weights, info, inPlay)) worth += common[AT.spareGear]!
    if (isDud(info, alive)) worth = common[AT.rescueWithTwoAlive]!
    // An insertion sort, since this runs in most trials and a hand is short.
    let at = index
    for (; at > 0 && worths[at - 1]! < worth; at--) {
      worths[at] = worths[at - 1]!
      sorted[at] = sorted[at - 1]!
    }
    worths[at] = worth
    sorted[at] = hand[index]!
  }
  return sorted
}

const isDud = ({ answerSort }: CardInfo, alive: number) => answerSort === RESCUE && alive === 2

const repeatAt = (purpose: Purpose) =>
  purpose === 'attack' ? AT.repeatedAttack : purpose === 'defend' ? AT.repeatedDefence : AT.repeatedOther
const isCover = (purpose: Purpose) => purpose === 'defend' || purpose === 'heal'

function add(rows: Float64Array, at: number, amount: number): void {
  rows[at]! += amount
}

function addNamed(rows: Float64Array, row: number, learnt: readonly number[], share: number): void {
  for (let at = 0; at < learnt.length; at++) rows[row + at]! += share * learnt[at]!
}

/** The player whose turn it is counts as if it ended now, and so without the cards over the limit. */
function measureHand(rows: Float64Array, game: GameContext, gauge: Gauge, seat: Seat, limit: number, alive: number) {
  const { weights, chooser } = gauge
  const { inPlay, life } = game.state.players[seat]!
  const held = cardsInHand(game, seat)
  const isChooser = chooser !== undefined && sharesHand(game, chooser.seat, seat)
  const row = seat * ROW
  const mustDiscard = held.length > limit && game.state.turn.seat === seat
  const hand = mustDiscard ? byWorth(game, weights, seat, held) : held
  let kept = 0
  let shots = 0
  let healing = 0
  let reach = 0
  for (let index = 0; index < hand.length; index++) {
    const card = hand[index]!
    const info = weights.card(card)
    const isFresh = isChooser && !chooser.hand.includes(card)
    const thrift = isChooser && !isFresh ? thriftFor(info, chooser.thrift) : 1
    const share = mustDiscard && index >= limit ? (isFresh ? FRESH_SURPLUS : SURPLUS) : thrift
    if (!mustDiscard || index < limit) {
      kept++
      reach = Math.max(reach, info.reach)
    }
    if (isDud(info, alive)) {
      add(rows, row + AT.rescueWithTwoAlive, share)
      continue
    }
    add(rows, row + info.heldAt, share)
    addNamed(rows, row, info.held, share)
    gauge.onNamed?.(seat, info.id, 0, share)
    if (repeats(weights, hand, index, info)) add(rows, row + repeatAt(info.purpose), share)
    if (isCover(info.purpose)) add(rows, row + AT.cover, share / Math.max(1, life))
    if (isSpare(weights, info, inPlay)) add(rows, row + AT.spareGear, share)
    if (info.purpose === 'attack') rows[row + AT.armed] = Math.max(rows[row + AT.armed]!, share)
    if (info.answerSort === SHOT_BACK) shots += share
    if (info.purpose === 'heal') {
      healing += share
      add(rows, row + AT.potency, share * (query(game, seat, 'healing', 1, { source: info.id }) - 1))
    }
  }
  rows[row + AT.emptyHand] = kept === 0 ? 1 : 0
  rows[row + AT.crowding] = Math.max(0, Math.min(kept, limit) + USUAL_DRAW - limit)
  rows[row + AT.remedy] = Math.min(healing, rows[row + AT.wounds]!)
  if (shots > 1 && query(game, seat, 'bangLimit', 1) > 1) rows[row + AT.volley] = shots - 1
  // `measureThreats` turns this reach into the measure.
  rows[row + AT.enemySoonInReach] = reach
}

/** A trap that is aimed at nobody goes round the table, and may spring before it has gone far. */
function spreadHazard(rows: Float64Array, game: GameContext, holder: Seat): void {
  const round = livingFrom(game, holder)
  let share = (1 - PASSED_ON) / (1 - PASSED_ON ** round.length)
  for (const seat of round) {
    add(rows, seat * ROW + AT.hazard, share * (game.state.players[seat]!.life <= 3 ? 2 : 1))
    share *= PASSED_ON
  }
}

function measureAbilities(
  rows: Float64Array,
  game: GameContext,
  { weights, chooser, onNamed }: Gauge,
  seat: Seat,
): void {
  const row = seat * ROW
  const { role, life, character } = game.state.players[seat]!
  const isSheriff = role === 'sheriff'
  // An ability is worth more to a player who will live longer.
  const span = (2 + Math.min(life, 5)) / 5
  if (character !== undefined)
    rows[row + AT.frailty] = span * Math.max(-3, USUAL_LIFE - game.rules.character(character).life)
  for (const { origin, card, ability, dodgeCheck } of game.roster.of(seat)) {
    if (dodgeCheck) add(rows, row + AT.dodgeChecks, 1)
    if (origin === 'character') {
      const learnt = weights.named(ability.id)
      addNamed(rows, row, learnt[0], span)
      if (isSheriff) addNamed(rows, row, learnt[1], span)
      onNamed?.(seat, ability.id, 0, span)
      if (isSheriff) onNamed?.(seat, ability.id, 1, span)
    } else if (origin === 'card' && card !== undefined) {
      const info = weights.card(card)
      const { id, laidAt, laid, price, purpose } = info
      const isAtHand =
        chooser?.seat === seat && purpose !== 'gear' && purpose !== 'trap' && chooser.inPlay.includes(card)
      const share = isAtHand ? thriftFor(info, chooser.thrift) : 1
      add(rows, row + laidAt, share)
      addNamed(rows, row, laid, share)
      if (purpose === 'trap' && !info.isAimed) spreadHazard(rows, game, seat)
      if (purpose !== 'trap') add(rows, row + AT.price, price)
      onNamed?.(seat, id, 1, 1)
    }
  }
  rows[row + AT.extraDraws] = span * (query(game, seat, 'cardsToDraw', USUAL_DRAW) - USUAL_DRAW)
  rows[row + AT.sight] = -query(game, seat, 'distanceToOthers', 0)
  rows[row + AT.hiding] = query(game, seat, 'distanceFromOthers', 0)
}

/** A hand that two seats share counts for the one that plays from it. */
function leadOf(game: GameContext, seat: Seat): Seat {
  const player = controllerOf(game, seat)
  return game.rules.mode(game.state.mode).leadOf?.(game, player) ?? player
}

function measurePlayer(rows: Float64Array, game: GameContext, gauge: Gauge, seat: Seat, alive: number): void {
  const { life, maxLife, ghost, counters } = game.state.players[seat]!
  const row = seat * ROW
  const limit = handLimitOf(game, seat)
  rows[row + AT.present] = 1
  rows[row + AT.scarcity] = 4 / alive - 1
  rows[row + AT.ghost] = ghost ? 1 : 0
  rows[row + AT.secondLife] = life >= 2 ? 1 : 0
  rows[row + AT.thirdLife] = life >= 3 ? 1 : 0
  rows[row + AT.fourthLife] = life >= 4 ? 1 : 0
  rows[row + AT.furtherLife] = Math.max(0, life - 4)
  rows[row + AT.wounds] = ghost ? 0 : maxLife - life
  rows[row + AT.extraRoom] = Math.min(4, limit - life)
  for (const id in counters) add(rows, row + AT.counters, counters[id] ?? 0)
  rows[row + AT.looksOutlaw] = gauge.looks.odds[seat]![OUTLAW]!
  rows[row + AT.looksDeputy] = gauge.looks.odds[seat]![DEPUTY]!
  rows[row + AT.seemsFoe] = Number(gauge.looks.seeming[seat] === -1)
  rows[row + AT.seemsFriend] = Number(gauge.looks.seeming[seat] === 1)
  rows[row + AT.careless] = gauge.careless[seat] ?? 0
  if (!game.roster.hasSharedHands || leadOf(game, seat) === seat) measureHand(rows, game, gauge, seat, limit, alive)
  measureAbilities(rows, game, gauge, seat)
}

/** A row of `MEASURES` for each seat. Those who are out have zeros. */
export function measure(
  game: GameContext,
  gauge: Gauge,
  rows: Float64Array = new Float64Array(game.state.players.length * ROW),
) {
  const round = livingFrom(game, game.state.turn.seat)
  for (const seat of round) measurePlayer(rows, game, gauge, seat, round.length)
  measureThreats(rows, game, gauge.looks, round)
  return rows
}
