import { boardAfter, EMPTY_BOARD, playerOf, seededNumbers, type GameEvent, type Seat } from '../engine/public'
import { TEMPERAMENTS, type Temperament } from './cast'

/** How often a bot speaks when it has cause to. */
const CHANCES = { lastWords: 1, gloat: 0.7, plea: 0.7, accusation: 0.5, grudge: 0.3, taunt: 0.3, robbed: 0.3 }
export type Topic = keyof typeof CHANCES
export const TOPICS = Object.keys(CHANCES) as Topic[]

/** For each temperament and topic, in every language. */
export const LINES_EACH = 4
/** So many events pass between two remarks, though last words never wait. It is about two turns. */
export const QUIET_EVENTS = 18

export interface Remark {
  seat: Seat
  temperament: Temperament
  topic: Topic
  /** From 1. */
  line: number
  /** The player whom it names. */
  about?: Seat
  /** How many events had happened. */
  at: number
}

type Cause = Pick<Remark, 'seat' | 'topic' | 'about'>

/** What the bots of one game say. It hears the public events, and no line is said twice. */
export class Talk {
  heard = 0
  latest?: Remark
  private board = EMPTY_BOARD
  /** The target of the last card played. An attack on everyone has none, and is nothing to accuse anyone of. */
  private aimedAt?: Seat
  private readonly random: () => number
  private readonly unsaid = new Map<string, number[]>()
  private readonly accused = new Set<Seat>()

  constructor(
    seed: number,
    /** Undefined for a seat that does not talk. */
    private readonly temperamentAt: (seat: Seat) => Temperament | undefined,
  ) {
    this.random = seededNumbers(seed)
    const lines = () => Array.from({ length: LINES_EACH }, (_, index) => index + 1)
    for (const who of TEMPERAMENTS) for (const topic of TOPICS) this.unsaid.set(`${who} ${topic}`, lines())
  }

  hear(event: GameEvent): Remark | undefined {
    const causes = this.causesIn(event)
    this.board = boardAfter(this.board, event)
    if (event.type === 'play') this.aimedAt = event.target
    this.heard++
    const isQuiet = this.heard - (this.latest?.at ?? -QUIET_EVENTS) >= QUIET_EVENTS
    for (const cause of causes) {
      const temperament = this.temperamentAt(cause.seat)
      const lines = this.unsaid.get(`${temperament} ${cause.topic}`)
      if (!temperament || !lines?.length || (!isQuiet && cause.topic !== 'lastWords')) continue
      if (this.random() >= CHANCES[cause.topic]) continue
      const [line = 1] = lines.splice(Math.floor(this.random() * lines.length), 1)
      if (cause.topic === 'accusation' && cause.about !== undefined) this.accused.add(cause.about)
      return (this.latest = { ...cause, temperament, line, at: this.heard })
    }
    return undefined
  }

  /** Who has something to say about an event, the one with the best cause first. */
  private causesIn(event: GameEvent): Cause[] {
    const between = (topic: Topic, seat: Seat | undefined, about: Seat | undefined): Cause[] =>
      seat === undefined ||
      about === undefined ||
      playerOf(this.board, seat) === playerOf(this.board, about) ||
      this.board.players[seat]?.dead
        ? []
        : [{ seat, topic, about }]

    switch (event.type) {
      case 'eliminated':
        if (this.board.players[event.seat]?.ghost) return []
        return [{ seat: event.seat, topic: 'lastWords' }, ...between('gloat', event.by, event.seat)]
      case 'damage':
        if (event.life === 1) return [{ seat: event.seat, topic: 'plea' }]
        return event.life > 1 ? between('grudge', event.seat, event.by) : []
      case 'dodged':
        return event.kind === 'shot' ? between('taunt', event.target, event.by) : []
      case 'cards':
        if (event.why !== 'steal' && event.why !== 'destroy') return []
        return between('robbed', 'seat' in event.from ? event.from.seat : undefined, event.by)
      case 'attack':
        return this.isSuspicious(event) ? between('accusation', this.witnessOf(event), event.by) : []
      default:
        return []
    }
  }

  private isSuspicious({ by, target }: { by?: Seat; target: Seat }): boolean {
    const { players } = this.board
    if (by === undefined || this.accused.has(by) || this.aimedAt !== target) return false
    return players[target]?.role === 'sheriff' && players[by]?.role === undefined
  }

  /** Any bot may point the finger, an Outlaw as readily as a Deputy. */
  private witnessOf({ by, target }: { by?: Seat; target: Seat }): Seat | undefined {
    const witnesses = this.board.players.flatMap(({ dead }, seat) =>
      dead || seat === by || seat === target || !this.temperamentAt(seat) ? [] : [seat],
    )
    return witnesses[Math.floor(this.random() * witnesses.length)]
  }
}
