import {
  isAnswer,
  kindOf,
  type EventOf,
  type EventType,
  type GameEvent,
  type Purpose,
  type Seat,
  type Source,
} from '@shared/engine/public'
import { cardFacts } from '@shared/sets/facts'
import { cardArt } from '../../art/card-art'
import { STANCE_MARKS } from '../../pairs/stance'
import type { SoundName } from '../../sound/sounds'
import type { Effect } from './effects'
import { stageMovement } from './movements'
import { isDiscardedAnswer, type Scene } from './scene'

/** How one event is put on stage. */
export interface Staging {
  /** How long the next event waits. */
  ms: number
  /** The least time that it takes when the staging hurries. */
  leastMs?: number
  /** The share of `ms` after which the scene shows the outcome. */
  settles?: number
  /** The events behind it do not grow stale meanwhile. */
  stopsClock?: true
  sound?: SoundName
  settleSound?: SoundName
  effects?: Effect[]
}

export interface StageContext {
  before: Scene
  after: Scene
  next?: GameEvent
}

const UNSEEN: Staging = { ms: 0 }

const atSeat = (seat: Seat, ms: number, sound: SoundName): Staging => ({
  ms,
  sound,
  effects: [{ kind: 'ripple', seat }],
})

const stageAbility = (seat: Seat, source: Source): Staging => ({
  ms: 450,
  sound: 'ability',
  effects: [
    { kind: 'ripple', seat },
    { kind: 'ability', source },
  ],
})

const PLAY_SOUNDS: Record<Purpose, SoundName> = {
  attack: 'cock',
  defend: 'duck',
  heal: 'pour',
  draw: 'gallop',
  take: 'whip',
  gear: 'card',
  trap: 'card',
}
const ATTACK_SOUNDS = { shot: 'shot', raid: 'arrows', duel: 'duel' } as const

function stagePlay(event: EventOf<'play'>): Staging {
  const { seat, card, to, as, target } = event
  const purpose = cardFacts(as ?? kindOf(card))?.purpose ?? 'gear'
  const isAimed = target !== undefined && target !== seat && purpose !== 'attack'
  const effects: Effect[] = isAimed ? [{ kind: 'lasso', by: seat, target }] : []
  if (to.zone === 'play') {
    effects.push({ kind: 'flight', card, from: { zone: 'offer' }, to, start: 0.55, end: 1 })
    return { ms: 1000, settles: 1, sound: 'card', settleSound: cardArt(kindOf(card)).onPortrait ?? 'gear', effects }
  }
  const sound = isDiscardedAnswer(event) ? 'shot' : PLAY_SOUNDS[purpose]
  return { ms: purpose === 'attack' || isAnswer(event) ? 500 : 700, settles: 1, sound, effects }
}

function stageDamage({ seat, amount, life, source }: EventOf<'damage'>): Staging {
  const outcome = cardFacts(source)?.purpose === 'trap' ? 'blast' : 'hit'
  return {
    ms: outcome === 'blast' ? 1100 : 700,
    leastMs: outcome === 'blast' ? 900 : 400,
    sound: outcome,
    effects: [
      { kind: 'burst', seat, outcome, amount },
      { kind: 'wound', seat, life: Math.max(life, 0), was: life + amount },
    ],
  }
}

const STAGINGS: { [Type in EventType]: (event: EventOf<Type>, context: StageContext) => Staging } = {
  start: () => ({ ms: 400, sound: 'start' }),
  role: ({ seat, open, source }) => (open || source ? atSeat(seat, 500, 'badge') : UNSEEN),
  character: ({ seat, source }) => (source ? atSeat(seat, 1200, 'badge') : atSeat(seat, 130, 'card')),
  turn: ({ seat }) => atSeat(seat, 350, 'turn'),
  play: stagePlay,
  cards: stageMovement,
  shuffle: ({ count }) => ({
    ms: 700,
    settles: 1,
    sound: 'shuffle',
    effects: Array.from({ length: Math.min(count, 6) }, (_, index) => ({
      kind: 'flight',
      from: { zone: 'discard' },
      to: { zone: 'deck' },
      start: index * 0.08,
      end: 0.6 + index * 0.08,
    })),
  }),
  ability: ({ seat, character }) => stageAbility(seat, character),
  borrow: ({ character }) =>
    character ? { ms: 600, sound: 'badge', effects: [{ kind: 'ability', source: character }] } : UNSEEN,
  attack({ kind, target }, { before: { aim } }) {
    const isUnderWay = aim?.kind === kind && aim.target === target
    return isUnderWay ? UNSEEN : { ms: 500, leastMs: 200, sound: ATTACK_SOUNDS[kind] }
  },
  dodged: (aim) => ({
    ms: 600,
    sound: 'ricochet',
    effects: [
      { kind: 'stray', aim },
      { kind: 'burst', seat: aim.target, outcome: 'miss' },
    ],
  }),
  pass: () => ({ ms: 80, sound: 'shrug' }),
  check: ({ lucky }) => ({
    ms: 1900,
    leastMs: 1300,
    settles: 0.45,
    sound: 'drumroll',
    settleSound: lucky ? 'lucky' : 'unlucky',
  }),
  skipped: ({ seat }) => ({
    ms: 900,
    leastMs: 400,
    sound: 'bars',
    effects: [{ kind: 'burst', seat, outcome: 'skip' }],
  }),
  damage: stageDamage,
  heal: ({ seat, amount }) => ({ ms: 400, sound: 'heal', effects: [{ kind: 'burst', seat, outcome: 'heal', amount }] }),
  eliminated: ({ seat, role }, { before }) =>
    !role || before.board.players[seat]?.role
      ? { ms: 1800, leastMs: 1400, sound: 'knell' }
      : { ms: 2400, leastMs: 2000, settles: 0.35, sound: 'drumroll', settleSound: 'knell' },
  over: () => ({ ms: 300, sound: 'fanfare' }),
  effect: ({ seat, source }) => stageAbility(seat, source),
  choice: ({ seat }) => atSeat(seat, 900, 'card'),
  counter: ({ seat, id: counter, change }) => ({
    ms: 400,
    sound: change > 0 ? 'gear' : 'card',
    effects: [{ kind: 'tally', seat, counter, change }],
  }),
  mark: ({ seat, id, value }) =>
    id === 'engaged' || (value === null && STANCE_MARKS.includes(id)) ? UNSEEN : atSeat(seat, 400, 'badge'),
  // The movement before it has shown what changed.
  zone: () => UNSEEN,
  presence: ({ seat, presence }) => ({ ...atSeat(seat, 1400, presence === 'alive' ? 'heal' : 'knell'), leastMs: 900 }),
  seating: ({ order }) => ({
    ms: 1400,
    leastMs: 900,
    sound: 'gallop',
    effects: order.map((seat) => ({ kind: 'ripple', seat })),
  }),
  hand: ({ seat }) => atSeat(seat, 200, 'card'),
  control: () => UNSEEN,
  takeover: () => UNSEEN,
}

/** An event from a newer version, which a replay can hold, passes unseen. */
export function stagingOf<Type extends EventType>(event: GameEvent & { type: Type }, context: StageContext): Staging {
  return STAGINGS[event.type as Type]?.(event as EventOf<Type>, context) ?? UNSEEN
}
