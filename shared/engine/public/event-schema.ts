import * as v from 'valibot'
import { houseSchema } from './house'
import { FACELESS, PRESENCES, RANKS, ROLES, SUITS } from './terms'

// A replay can come from anywhere, so every value that a screen will draw or count up to has a bound.

export const CARD_MOVEMENTS = [
  'deal', // the first hand
  'draw', // into a hand, from the deck or the discard pile
  'show', // a draw that everyone sees, or a hand card that is shown and kept
  'reward', // for a kill
  'offer', // to the offer
  'pick', // from the offer to a hand
  'return', // from the offer to the pile that it came from
  'checked', // from the offer to the discard pile
  'steal', // from a player to the hand of `by`
  'destroy', // from a player to the discard pile, forced by `by`
  'pay', // the price of a card or an ability
  'limit', // over the hand limit
  'replace', // the old weapon
  'spent', // a card in play that has done its work
  'pass-on', // a card in play that moves to the next player
  'penalty', // a Sheriff's, for killing a Deputy
  'lost', // an eliminated player's cards, to the discard pile
  'inherit', // an eliminated player's cards, to a hand
  'give', // from one player to another's hand
  'forfeit', // a discard that an effect demands
  'reveal', // from one of a set's zones to the one in which it is in force
  'buy', // from one of a set's zones, to its buyer or to be used at once
] as const

const MOST_CARDS = 500
const MOST_LIFE = 20
const MOST_COUNTERS = 10_000

const between = (least: number, most: number) => v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most))
const list = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most))
const event = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), ...fields })

/** Screens look ids up in plain objects, where this one would find something. */
const ID = '(?!constructor\\b)[a-zA-Z0-9-]{1,40}'

export const idSchema = () => v.pipe(v.string(), v.regex(new RegExp(`^${ID}$`)))

export const patternSchema = () =>
  v.object({
    suit: v.picklist(SUITS),
    /** A second suit that matches too. */
    or: v.optional(v.picklist(SUITS)),
    /** Without them, any rank matches. */
    ranks: v.optional(v.pipe(list(v.picklist(RANKS), RANKS.length), v.readonly())),
  })

/** What happened at a table with this many seats, as data. Only the fields marked "secret" differ between viewers. */
export function eventSchema(seats: number) {
  const seat = between(0, seats - 1)
  const maybeSeat = v.optional(seat)
  const flag = v.optional(v.literal(true))
  const role = v.picklist(ROLES)
  const life = between(-MOST_LIFE, MOST_LIFE)
  const count = between(0, MOST_CARDS)
  const id = idSchema()
  const face = `((${RANKS.join('|')})[${SUITS.join('')}]|${FACELESS})`
  const card = v.pipe(v.string(), v.regex(new RegExp(`^${ID}/${face}(/\\d)?$`)))
  const cards = list(card, MOST_CARDS)
  const place = v.variant('zone', [
    // `offer` holds the cards in flight: a store, a check, a look at the deck.
    v.object({ zone: v.picklist(['deck', 'discard', 'offer']) }),
    v.object({ zone: v.picklist(['hand', 'play']), seat }),
    v.object({ zone: v.literal('table'), id }),
  ])
  /** Without `by`, the attack comes from nobody. */
  const attack = { by: maybeSeat, target: seat, source: id }
  /** `life` is what is left, and can be below zero. */
  const lifeChange = { seat, amount: life, life, source: id }
  const counted = between(-MOST_COUNTERS, MOST_COUNTERS)

  return v.variant('type', [
    // Secret: `cards`. Taking from the discard pile `uncovers` its next card.
    event('cards', {
      why: v.picklist(CARD_MOVEMENTS),
      from: place,
      to: place,
      count,
      cards: v.optional(cards),
      by: maybeSeat,
      uncovers: v.optional(card),
      // They have been seen, and now lie where this viewer sees them no longer.
      faceDown: flag,
    }),
    // A card is played from the hand or used from play, in a turn or as the `answer` to a kind of question.
    event('play', {
      seat,
      card,
      from: place,
      to: place,
      as: v.optional(id),
      mode: v.optional(id),
      target: maybeSeat,
      also: v.optional(list(seat, seats)),
      take: v.optional(v.union([v.literal('hand'), card])),
      answer: v.optional(id),
    }),
    // `card` is absent when both piles were empty, and counts as `suit` if a rule changes its own.
    event('check', {
      seat,
      source: id,
      pattern: patternSchema(),
      card: v.optional(card),
      suit: v.optional(v.picklist(SUITS)),
      lucky: v.boolean(),
    }),
    event('start', {
      seats: v.literal(seats),
      deck: count,
      mode: id,
      sets: list(id, 16),
      variants: v.optional(list(id, 16)),
      house: v.optional(houseSchema(seats, id)),
    }),
    // Secret: `role`, unless it is `open`. With a `source`, it replaces the role that the player had.
    event('role', { seat, role: v.optional(role), open: flag, source: v.optional(id) }),
    // With a `source`, it replaces the character that the player had.
    event('character', {
      seat,
      character: id,
      life: between(1, MOST_LIFE),
      maxLife: v.optional(between(1, MOST_LIFE)),
      source: v.optional(id),
    }),
    // `extra` names what gave the player one more turn.
    event('turn', { seat, extra: v.optional(id) }),
    // The discard pile becomes the deck.
    event('shuffle', { count }),
    event('ability', { seat, character: id, target: maybeSeat }),
    // The player has other characters' abilities, or with `null` has them no longer.
    event('borrow', { seat, character: v.nullable(id), also: v.optional(list(id, 4)) }),
    // An attack reaches its target, who may now answer it. With `take`, it is aimed at that card in play.
    event('attack', {
      kind: v.picklist(['shot', 'raid', 'duel']),
      ...attack,
      cards: v.optional(cards),
      take: v.optional(card),
    }),
    event('dodged', { kind: v.picklist(['shot', 'raid']), ...attack }),
    event('pass', { seat, question: id }),
    event('skipped', { seat, source: id }),
    event('damage', { ...lifeChange, by: maybeSeat }),
    event('heal', lifeChange),
    event('eliminated', { seat, role: v.optional(role), by: maybeSeat }),
    // `roles` is empty in a mode with none.
    event('over', {
      winners: list(seat, seats),
      roles: v.pipe(
        v.array(role),
        v.check(({ length }) => [0, seats].includes(length)),
      ),
      why: v.optional(id),
    }),

    // The rest occur only with sets that protocol 1 does not have.

    // A card that stays where it is, or a standing rule, is at work for a player.
    event('effect', { seat, source: id, mode: v.optional(id), target: maybeSeat }),
    // A player has picked an `option` of a kind of question, in public.
    event('choice', { seat, question: id, option: id, target: maybeSeat }),
    // A player's counter or, with `card`, the tokens on one of their cards in play.
    event('counter', { seat, card: v.optional(card), id, value: counted, change: counted }),
    // A public note on a seat. Its `value` is a word or a card, and `null` takes it off.
    event('mark', { seat, id, value: v.nullable(v.union([id, card])) }),
    // All that one of a set's zones holds now. `cards` are those that can be seen, the top one last.
    event('zone', { id, count, cards, inForce: flag }),
    // A player comes back, or a ghost leaves without being eliminated.
    event('presence', { seat, presence: v.picklist(PRESENCES), life, source: id }),
    // Where everyone sits, clockwise, and whether play runs against that.
    event('seating', { order: v.pipe(v.array(seat), v.length(seats)), reversed: flag }),
    // A hand is laid open for all to see, or with `null` is picked up again.
    event('hand', { seat, cards: v.nullable(cards) }),
    // The seat is played by the player of `by`, from that seat's hand.
    event('control', { seat, by: seat }),
    // The turn goes on at another seat of the same player.
    event('takeover', { seat }),
  ])
}
