import {
  kindOf,
  type CardKind,
  type EventOf,
  type EventType,
  type GameEvent,
  type Role,
  type Seat,
} from '../engine/public'
import { cardFacts, modeFacts } from '../sets/facts'
import type { Reader } from './guesses'
import type { Shot } from './shots'

const MOST_AWARDS = 6

/** What the awards are judged on. */
export interface Evidence {
  events: readonly GameEvent[]
  roles: readonly (Role | undefined)[]
  shots: readonly Shot[]
  readers: readonly Reader[]
}

interface Rule {
  /** How often the deed must have been done to deserve a mention. */
  least: number
  /** Who did it, once for each time, in order. */
  deeds(evidence: Evidence): Seat[]
}

const each =
  <Type extends EventType>(type: Type, doer: (event: EventOf<Type>, evidence: Evidence) => Seat | false | undefined) =>
  (evidence: Evidence): Seat[] =>
    evidence.events
      .filter((event): event is EventOf<Type> => event.type === type)
      .map((event) => doer(event, evidence))
      .filter((seat) => typeof seat === 'number')

function areAllies({ roles, events }: Evidence, one: Seat, other: Seat): boolean {
  const arePartners = (event: GameEvent) =>
    event.type === 'control' && [one, other].includes(event.seat) && [one, other].includes(event.by)
  if (events.some(arePartners)) return true
  const [start] = events
  const sides = start?.type === 'start' ? modeFacts(start.mode)?.sides : undefined
  const [side, otherSide] = [roles[one], roles[other]].map((role) => role && sides?.[role])
  return one !== other && side !== undefined && side !== 'renegade' && side === otherSide
}

/** Shots that missed thanks to a lucky check. One that needed two dodges counts once, and not at all if it still hit. */
function stoppedByLuck({ events }: Evidence): Seat[] {
  const lucky = new Set<Seat>()
  return events.flatMap((event) => {
    if (event.type === 'attack') lucky.delete(event.target)
    if (event.type === 'check' && event.lucky) lucky.add(event.seat)
    return event.type === 'dodged' && event.kind === 'shot' && lucky.has(event.target) ? [event.target] : []
  })
}

/** Damage from a card that lay in front of its victim, and was used up by going off. */
function blownUp({ events }: Evidence): Seat[] {
  let spent: CardKind[] = []
  return events.flatMap((event) => {
    if (event.type === 'turn') spent = []
    if (event.type === 'cards' && event.why === 'spent') spent = (event.cards ?? []).map(kindOf)
    return event.type === 'damage' && event.by === undefined && spent.includes(event.source) ? [event.seat] : []
  })
}

const fooled = ({ readers }: Evidence): Seat[] =>
  readers.flatMap(({ guesses }) => guesses.filter(({ right, known }) => !right && !known).map(({ seat }) => seat))

/** Shots at Outlaws by an enemy of the Sheriff who had not yet fired at him. */
function playedTheDeputy({ shots, roles }: Evidence): Seat[] {
  const unmasked = new Set<Seat>()
  return shots.flatMap(({ by, target }) => {
    if (roles[target] === 'sheriff') unmasked.add(by)
    const isEnemy = roles.includes('sheriff') && (roles[by] === 'outlaw' || roles[by] === 'renegade')
    return isEnemy && roles[target] === 'outlaw' && !unmasked.has(by) ? [by] : []
  })
}

/** In the order in which they are handed out. */
const RULES = {
  bluff: { least: 1, deeds: fooled },
  disguise: { least: 2, deeds: playedTheDeputy },
  friendlyFire: {
    least: 1,
    deeds: each('damage', ({ by, seat }, evidence) => by !== undefined && areAllies(evidence, by, seat) && by),
  },
  barrel: { least: 1, deeds: stoppedByLuck },
  deadliest: { least: 2, deeds: each('eliminated', ({ by }) => by) },
  dynamite: { least: 1, deeds: blownUp },
  nineLives: { least: 1, deeds: each('heal', ({ seat, life, amount }) => life > 0 && life <= amount && seat) },
  dodger: { least: 3, deeds: each('dodged', ({ target }) => target) },
  thief: {
    least: 3,
    deeds: each('cards', ({ why, from, by }) => why === 'steal' && 'seat' in from && from.seat !== by && by),
  },
  // A turn that an event passes over was not spent behind bars.
  jailbird: { least: 2, deeds: each('skipped', ({ seat, source }) => cardFacts(source)?.colour !== 'event' && seat) },
} satisfies Record<string, Rule>

export type AwardKind = keyof typeof RULES

export interface Award {
  kind: AwardKind
  seat: Seat
  count: number
}

/** Whoever did it most often. A tie goes to the one who got there first. */
function leaderOf(deeds: readonly Seat[]): Omit<Award, 'kind'> | undefined {
  const counts = new Map<Seat, number>()
  let leader: Omit<Award, 'kind'> | undefined
  for (const seat of deeds) {
    const count = (counts.get(seat) ?? 0) + 1
    counts.set(seat, count)
    if (count > (leader?.count ?? 0)) leader = { seat, count }
  }
  return leader
}

export function awardsOf(evidence: Evidence): Award[] {
  const earned = (Object.keys(RULES) as AwardKind[]).flatMap((kind) => {
    const leader = leaderOf(RULES[kind].deeds(evidence))
    return leader && leader.count >= RULES[kind].least ? [{ kind, ...leader }] : []
  })
  // `bluff` and `disguise` share a title. `bluff` rests on real guesses, so `disguise` is given only without it.
  const hasBluff = earned.some(({ kind }) => kind === 'bluff')
  return earned.filter(({ kind }) => kind !== 'disguise' || !hasBluff).slice(0, MOST_AWARDS)
}
