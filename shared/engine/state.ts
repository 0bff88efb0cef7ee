import * as v from 'valibot'
import { houseSchema, optionsSchema, ROLES, type Seat } from './public'
import { copyOfRandom, randomSchema } from './random'

/** A pending effect. It is immutable, and its `type` names the rules that resolve it. */
export interface Frame {
  readonly type: string
  /** Whom it concerns. It is dropped when that player is out. */
  readonly seat: Seat
  readonly [field: string]: unknown
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const id = v.string()
const ids = v.array(id)
const flag = v.optional(v.literal(true))
const frames: v.GenericSchema<unknown, readonly Frame[]> = v.array(v.looseObject({ type: id, seat: count }))

/** The schemas of the values that states and frames hold. */
export const field = { count, seat: count, id, ids, flag, frames }

const { seat } = field
const counters = v.record(id, count)
/** What the sets remember, by the id of each memory. */
const memory = v.optional(v.record(id, v.unknown()))

const playerSchema = v.object({
  role: v.optional(v.picklist(ROLES)),
  /** Overrides what follows from the mode and from being out. */
  roleIsOpen: v.optional(v.boolean()),
  character: v.optional(id),
  /** Another character whose ability the player has, and any more of them. */
  borrowed: v.optional(id),
  alsoBorrowed: v.optional(ids),
  life: v.pipe(v.number(), v.safeInteger()),
  maxLife: count,
  hand: ids,
  handIsOpen: flag,
  inPlay: ids,
  /** Out of play. A `ghost` is in play again. */
  dead: flag,
  ghost: flag,
  counters: v.optional(counters),
  tokens: v.optional(v.record(id, counters)),
  marks: v.optional(v.record(id, id)),
  /** The seat whose player plays this one too, and which holds their hand. */
  controller: v.optional(seat),
  /** How many moves the player has made, which is the id of their prompt. */
  moves: count,
})

const turnSchema = v.object({
  /** Counted from 1. It is 0 while characters are picked. */
  number: count,
  seat,
  /** The kinds of card and the abilities played in this play phase, once for each time. */
  played: ids,
  /** The cards laid in this turn. */
  laid: ids,
  /** The draw phase, once it has begun: the cards still due and got so far, and the abilities that have had their step. */
  draw: v.optional(v.object({ due: count, cards: ids, done: ids })),
  /** What gave the player this turn as an extra one, and what gives them another after it. */
  extra: v.optional(id),
  again: v.optional(id),
  /** The seat that play has reached, between two turns. */
  reached: v.optional(seat),
  /** The player who came back for this turn. */
  returned: v.optional(seat),
  memory,
})

/** Plain JSON, and part of the save format. The top of a pile, and of the stack, is its last item. */
export const stateSchema = v.object({
  mode: id,
  sets: ids,
  options: optionsSchema(),
  variants: v.optional(ids),
  house: v.optional(houseSchema(Infinity, id)),
  random: randomSchema,
  players: v.array(playerSchema),
  /** The seats clockwise, once they are not in the order of their numbers. */
  order: v.optional(v.array(seat)),
  reversed: flag,
  /** The players who have lost their last life, in that order, once for each time. */
  fallen: v.optional(v.array(seat)),
  deck: ids,
  discard: ids,
  /** Cards in flight. They are public, unless `offerSeenBy` names the one player who sees them. */
  offer: ids,
  offerSeenBy: v.optional(seat),
  zones: v.optional(v.record(id, ids)),
  /** The characters that nobody has, once a rule has asked for one. */
  spares: v.optional(ids),
  /** A scenario has put them in an order, which no shuffle changes. */
  sparesStacked: flag,
  memory,
  turn: turnSchema,
  stack: v.array(v.looseObject({ type: id, seat })) as v.GenericSchema<unknown, Frame[]>,
  winners: v.optional(v.array(seat)),
})

export type GameState = v.InferOutput<typeof stateSchema>
export type Player = GameState['players'][number]
export type Turn = GameState['turn']

/** It copies what the engine changes in place. Every other value is replaced whole when it changes, and so is shared. */
export const cloneState = (state: GameState): GameState => ({
  ...state,
  random: copyOfRandom(state.random),
  players: state.players.map((player) => ({ ...player, hand: player.hand.slice() })),
  deck: state.deck.slice(),
  discard: state.discard.slice(),
  offer: state.offer.slice(),
  turn: { ...state.turn, played: state.turn.played.slice(), laid: state.turn.laid.slice() },
  stack: state.stack.slice(),
})
