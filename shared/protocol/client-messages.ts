import * as v from 'valibot'
import { moveSchema, optionsSchema, ROLES } from '../engine/public'
import { callSchema } from '../evening/call-schema'
import { REACTIONS } from '../evening/reactions'
import { SHOWS, SPEEDS } from './evening'
import { BENCH_RULES } from './house-rules'
import { BOT_LEVELS, PACES } from './room'
import { seasonPageSchema } from './season'

const word = v.pipe(v.string(), v.maxLength(64))
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
const secret = v.pipe(v.string(), v.minLength(16), v.maxLength(128))
const few = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(16))
const direction = v.optional(v.picklist([1, -1]))
const seconds = v.pipe(count, v.maxValue(600))

/** A message with a `ref` gets an `ok` or a `refused` that repeats it. Unknown fields are ignored. */
const message = <const Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), ref: v.optional(count), ...fields })

export { moveSchema }

const many = <Item extends v.GenericSchema>(item: Item) => v.pipe(v.array(item), v.maxLength(200))

const houseRulesSchema = v.object({
  offersThree: v.optional(v.literal(true)),
  banned: v.optional(many(word)),
  charactersFrom: v.optional(few(word)),
  sheriff: v.optional(v.union([v.literal('rotation'), v.object({ person: word })])),
  lives: v.optional(many(v.object({ person: word, change: v.picklist([1, -1]) }))),
})

export const settingsSchema = v.object({
  ...optionsSchema().entries,
  sets: few(word),
  variants: few(word),
  house: houseRulesSchema,
  bench: v.picklist(BENCH_RULES),
  turnSeconds: seconds,
  answerSeconds: seconds,
  hints: v.boolean(),
  reactions: v.boolean(),
  openHands: v.boolean(),
  pace: v.picklist(PACES),
  banter: v.boolean(),
  takeBacks: v.boolean(),
})

const guestMessages = [
  /**
   * The first message. A player's screen makes up its own `token` and keeps it; the TV has none. `unattended` says
   * that the screen has connected by itself, so a bot that covers for its owner plays on.
   */
  message('hello', {
    protocol: count,
    token: v.optional(secret),
    hostKey: v.optional(secret),
    unattended: v.optional(v.boolean()),
  }),
  message('ping', {}),
  /** Gives a name, or changes it. With `watch`, the sender is never dealt in. */
  message('join', { name: v.string(), watch: v.optional(v.boolean()), face: v.optional(word) }),
  message('face', { face: word }),
  /** With `person`, it is one of those on the sender's device who leaves. */
  message('leave', { person: v.optional(word) }),
  /** One more person, who plays on the sender's device. */
  message('add-person', { name: v.string() }),
  /** Which of the device's people holds it now. `null` draws the curtain. */
  message('act-as', { person: v.nullable(word) }),
  /** Asks the host for a person's or a bot's seat. `null` withdraws the request. */
  message('claim', { person: v.nullable(word) }),
  /** Takes over again from the bot that covers for the sender. */
  message('back', {}),
  message('move', { game: word, prompt: count, move: moveSchema }),
  /** An answer to `upcoming`, made when its turn comes. `null` takes it back. */
  message('hold', { game: word, prompt: count, move: v.nullable(moveSchema) }),
  /** Stops the clock of a window, until the sender moves or passes. */
  message('stop-clock', { game: word, prompt: count }),
  /** Accuses a seat of breaking the rule in `view.judged`. */
  message('report', { game: word, seat: count }),
  /** A vote for the open report. The accused's own, or the host's, carries it. */
  message('confirm-report', { game: word, report: count }),
  message('take-back', { game: word, step: count }),
  message('hint', { game: word, prompt: count }),
  /** What the sender thinks a seat is. `null` takes it back. */
  message('guess', { game: word, seat: count, role: v.nullable(v.picklist(ROLES)) }),
  /** An onlooker's call. `closed` is how many questions of its kind the sender has seen close. */
  message('predict', { game: word, closed: count, call: callSchema() }),
  /** From the only person still in play: the bots do not wait until that person has to decide. */
  message('hurry', { game: word }),
  message('react', { reaction: v.picklist(REACTIONS) }),
  /** Deals the sender a guided first game, in the lobby, or leaves it. */
  message('guide', { on: v.boolean() }),
  /** The sender has read this step of their guided game or, with `seat`, answers its question. */
  message('guide-step', { game: word, step: word, seat: v.optional(count) }),
  /** From a TV: how far it has got in the screening that the first three fields name. */
  message('progress', {
    game: word,
    show: v.picklist(SHOWS),
    presses: count,
    position: count,
    paused: v.boolean(),
    speed: v.picklist(SPEEDS),
  }),
] as const

const hostCommands = [
  message('add-bot', { level: v.optional(v.picklist(BOT_LEVELS)) }),
  message('set-bot', { person: word, level: v.picklist(BOT_LEVELS) }),
  message('remove', { person: word }),
  message('reorder', { order: few(word) }),
  /** Brings one person into the next game, or puts one on the bench for it, or both in one seat. */
  message('swap', { plays: v.optional(word), sitsOut: v.optional(word) }),
  message('settings', { settings: v.partial(settingsSchema) }),
  /**
   * Deals to `room.nextGame.players`, less those in `without`. With `addBots`, bots make up a table that is too small.
   * With `forTwo`, the table must be of two.
   */
  message('start', {
    without: v.optional(few(word)),
    addBots: v.optional(v.boolean()),
    forTwo: v.optional(v.boolean()),
  }),
  /** Back to the lobby, abandoning a game that is still running. */
  message('end-game', {}),
  /** When only bots are left in play, they finish the game without waiting. */
  message('finish', { game: word }),
  /** Takes back the last move, whoever made it, and pauses the game. */
  message('step-back', { game: word, step: count }),
  /** `to` is a person on the other device, `here` for the sender's, or `home` for the person's own. */
  message('move-seat', { person: word, to: word }),
  message('pause', { on: v.boolean() }),
  message('lock', { on: v.boolean() }),
  message('cover', { person: word, on: v.boolean() }),
  message('grant-host', { person: word, on: v.boolean() }),
  /** Replaces the host's key, and takes the controls from every other screen. */
  message('new-host-link', {}),
  message('answer-claim', { claim: word, approve: v.boolean() }),
  message('set-address', { address: word }),
  /** The network for the poster's second code. `null` takes it off. */
  message('set-wifi', { wifi: v.nullable(v.object({ name: word, password: word })) }),
  message('skip-opening', {}),
  message('show', { showing: v.nullable(v.picklist(['how-to-play'])) }),
  message('steer-lesson', { paused: v.optional(v.boolean()), step: direction }),
  /** Puts a finished game on the TV. `null` takes it off. */
  message('screen', { game: v.nullable(word), show: v.optional(v.picklist(SHOWS)) }),
  message('steer', {
    paused: v.optional(v.boolean()),
    speed: v.optional(v.picklist(SPEEDS)),
    to: v.optional(count),
    step: direction,
    turn: direction,
  }),
  /** Puts a page of the season on the TV. `null` takes it off. */
  message('show-season', { page: v.nullable(seasonPageSchema) }),
  message('dismiss-notices', {}),
] as const

export const clientMessageSchema = v.variant('type', [...guestMessages, ...hostCommands])

export type MessageOf<Type extends ClientMessage['type']> = Extract<ClientMessage, { type: Type }>
export type GuestMessage = v.InferOutput<(typeof guestMessages)[number]>
export type HostCommand = v.InferOutput<(typeof hostCommands)[number]>
export type ClientMessage = GuestMessage | HostCommand

export const isHostCommand = (message: ClientMessage): message is HostCommand =>
  hostCommands.some(({ entries }) => entries.type.literal === message.type)
