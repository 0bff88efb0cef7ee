import {
  boardAfter,
  EMPTY_BOARD,
  isAnswer,
  kindOf,
  type Board,
  type CardId,
  type CardMovement,
  type EventOf,
  type EventType,
  type GameEvent,
  type Place,
  type Role,
  type Seat,
  type Source,
} from '@shared/engine/public'
import { isAimedAbility } from '@shared/evening/shots'
import { cardFacts, SET_IDS, SETS } from '@shared/sets/facts'
import { isWorthTelling } from '../../story'

export type Aim = Pick<EventOf<'attack'>, 'kind' | 'by' | 'target' | 'source' | 'take'>

/** What the TV shows between two events: the board, and the last cards and attack. */
export interface Scene {
  board: Board
  /** The card in the middle, then the answer to it. */
  played: EventOf<'play'>[]
  /** The attack that hangs in the air until it is dodged or hits. */
  aim?: Aim
  /** The offer as it was laid out, so that its cards keep their places while others are taken. */
  laidOut: Board['offer']
  /** This turn's latest event that is worth a headline. */
  news?: GameEvent
  /** The last events worth a line in the log. */
  recent: GameEvent[]
  /** For each of a set's zones whose card is in force, the zone that its cards come from. */
  feeders: Record<string, string>
  /** By zone, the card that is in force, or that was until just now. */
  lastInForce: Record<string, CardId>
  /** The counters that every player has, even at 0. */
  counters: string[]
  /** By zone, how many cards have come into force there. */
  reveals: Record<string, number>
  /** By seat, what last brought its player back. */
  returnedBy: Record<Seat, Source>
  /** By seat, as far as the events have shown. A replay's events show all. */
  hands: CardId[][]
  roles: (Role | undefined)[]
}

export const EMPTY_SCENE: Scene = {
  board: EMPTY_BOARD,
  played: [],
  laidOut: EMPTY_BOARD.offer,
  recent: [],
  feeders: {},
  lastInForce: {},
  counters: [],
  reveals: {},
  returnedBy: {},
  hands: [],
  roles: [],
}

const LOG_LINES = 3
// These get no headline, which would otherwise change too fast to read.
const QUIET_EVENTS: EventType[] = [
  'start',
  'role',
  'character',
  'shuffle',
  'ability',
  'borrow',
  'pass',
  'zone',
  'counter',
  'mark',
  'hand',
  'control',
]
const NEWSWORTHY_MOVEMENTS: CardMovement[] = [
  'show',
  'reward',
  'steal',
  'destroy',
  'pass-on',
  'penalty',
  'inherit',
  'give',
  'reveal',
  'buy',
]

/** An attack card given up as an answer does not do what it says. */
export const isDiscardedAnswer = (event: EventOf<'play'>): boolean =>
  isAnswer(event) && cardFacts(event.as ?? kindOf(event.card))?.purpose === 'attack'

function playedAfter({ played, board }: Scene, event: GameEvent): Scene['played'] {
  if (event.type === 'cards' && event.why === 'buy') return []
  if (event.type === 'turn' || event.type === 'over' || isAimedAbility(event, board)) return []
  if (event.type === 'play') return isAnswer(event) ? [...played.slice(0, 1), event] : [event]
  if (event.type !== 'attack' && event.type !== 'damage' && event.type !== 'heal') return played
  // A card that did not cause this is cleared away, or it would seem to have.
  const isCause = ({ card, as = kindOf(card) }: EventOf<'play'>) => as === event.source
  if (!played.some(isCause)) return []
  // A card that attacks everyone comes back to the top for its next target.
  return event.type === 'attack' ? played.filter(isCause).slice(0, 1) : played
}

function aimAfter({ aim }: Scene, event: GameEvent): Aim | undefined {
  switch (event.type) {
    case 'attack':
      return event
    case 'play':
      if (aim?.kind === 'duel' && event.answer === 'duel')
        return { ...aim, by: event.seat, target: aim.by ?? event.seat }
      return isAnswer(event) ? aim : undefined
    // An attack on a card ends when that card goes.
    case 'cards':
      return aim?.take && event.cards?.includes(aim.take) ? undefined : aim
    case 'dodged':
    case 'damage':
    case 'turn':
    case 'over':
      return undefined
    default:
      return aim
  }
}

function newsAfter({ news, board }: Scene, event: GameEvent): GameEvent | undefined {
  if (event.type === 'turn') return event.extra ? event : undefined
  if ((event.type === 'role' || event.type === 'character') && event.source) return event
  if (isAimedAbility(event, board)) return event
  const isNews = event.type === 'cards' ? NEWSWORTHY_MOVEMENTS.includes(event.why) : !QUIET_EVENTS.includes(event.type)
  return isNews ? event : news
}

function handsAfter({ hands, board }: Scene, event: GameEvent): CardId[][] {
  if (event.type !== 'play' && event.type !== 'cards') return hands
  const cards = event.type === 'play' ? [event.card] : (event.cards ?? [])
  return board.players.map((_, seat) => {
    const kept = (hands[seat] ?? []).filter((card) => !cards.includes(card))
    return event.to.zone === 'hand' && event.to.seat === seat ? [...kept, ...cards] : kept
  })
}

function feedersAfter({ feeders }: Scene, event: GameEvent): Scene['feeders'] {
  if (event.type !== 'cards' || event.why !== 'reveal') return feeders
  const { from, to } = event
  return from.zone === 'table' && to.zone === 'table' ? { ...feeders, [to.id]: from.id } : feeders
}

function lastInForceAfter({ lastInForce }: Scene, event: GameEvent): Scene['lastInForce'] {
  if (event.type !== 'zone' || !event.inForce) return lastInForce
  const top = event.cards.at(-1)
  return top ? { ...lastInForce, [event.id]: top } : lastInForce
}

function revealsAfter({ reveals }: Scene, event: GameEvent): Scene['reveals'] {
  if (event.type !== 'cards' || event.why !== 'reveal' || event.to.zone !== 'table') return reveals
  return { ...reveals, [event.to.id]: (reveals[event.to.id] ?? 0) + 1 }
}

const countersOf = (sets: string[]) => SET_IDS.flatMap((set) => (sets.includes(set) && SETS[set].counters) || [])

export function sceneAfter(scene: Scene, event: GameEvent): Scene {
  const before = event.type === 'start' ? EMPTY_SCENE : scene
  const board = boardAfter(before.board, event)
  return {
    board,
    played: playedAfter(before, event),
    aim: aimAfter(before, event),
    laidOut: board.offer.count > before.board.offer.count ? board.offer : before.laidOut,
    news: newsAfter(before, event),
    recent: isWorthTelling(event) ? [...before.recent, event].slice(-LOG_LINES) : before.recent,
    feeders: feedersAfter(before, event),
    lastInForce: lastInForceAfter(before, event),
    counters: event.type === 'start' ? countersOf(event.sets) : before.counters,
    reveals: revealsAfter(before, event),
    returnedBy: event.type === 'presence' ? { ...before.returnedBy, [event.seat]: event.source } : before.returnedBy,
    hands: handsAfter(before, event),
    roles: board.players.map((_, seat) =>
      event.type === 'role' && event.seat === seat ? event.role : before.roles[seat],
    ),
  }
}

function unchangedAt(place: Place, before: Board, after: Board): Board {
  if (place.zone === 'table') return after
  if (!('seat' in place)) return { ...after, [place.zone]: before[place.zone] }
  const part = place.zone === 'hand' ? 'hand' : 'inPlay'
  const players = after.players.map((player, seat) =>
    seat === place.seat ? { ...player, [part]: before.players[seat]?.[part] } : player,
  )
  return { ...after, players }
}

/** The scene until an event settles: cards have left but not arrived, and an outcome is not told yet. */
export function sceneDuring(before: Scene, event: GameEvent, after: Scene): Scene {
  if (event.type !== 'play' && event.type !== 'cards') return before
  return { ...after, board: unchangedAt(event.to, before.board, after.board) }
}
