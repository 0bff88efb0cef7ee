import {
  cardsAt,
  eventCard,
  field,
  memory,
  onTable,
  reveal,
  shuffled,
  standingRule,
  stock,
  type Card,
  type GameContext,
  type Manifest,
  type Zone,
} from '../../engine/kit'

// The deck of events, one for each round. A later set can add its own events to it.

const NEXT: Zone = { id: 'events', seen: 'top' }
const IN_FORCE: Zone = { id: 'event', seen: 'all', inForce: true, eachRound: true }

/** How many events come before the last when two sets share the deck. */
const MIXED_DECK = 12

export const roundEvent = (event: Parameters<typeof eventCard>[0]): Card => eventCard({ ...event, home: NEXT.id })

/** The game's events that belong in a deck: those that can lie at its bottom, and the others. */
export function eventsOf({ rules, state }: GameContext, deck: Zone) {
  const events = rules.cardsOf(state.sets).filter((card) => rules.card(card).home === deck.id)
  const isLast = (card: string) => rules.card(card).isLast
  return { last: events.filter(isLast), others: events.filter((card) => !isLast(card)) }
}

function setUp(game: GameContext): void {
  const { last, others } = eventsOf(game, NEXT)
  const { random } = game.state
  const above = shuffled(random, others).slice(0, last.length > 1 ? MIXED_DECK : undefined)
  stock(game, NEXT.id, [...shuffled(random, last).slice(0, 1), ...above])
}

/** Whoever began the game, even if roles change later. */
const opener = memory('opener', 'game', field.seat)

const eventDeck = standingRule({
  id: 'event-deck',
  memories: [opener],
  triggers: {
    gameBegins({ game }) {
      const { mode, players } = game.state
      opener.set(
        game,
        Math.max(
          0,
          players.findIndex(({ role }) => role === game.rules.mode(mode).begins),
        ),
      )
    },
    seatReached({ game, seat }) {
      const isDue = seat === opener.get(game) && cardsAt(game, onTable(NEXT.id)).length > 0
      return isDue ? [reveal({ seat, from: NEXT.id, to: IN_FORCE.id })] : []
    },
  },
})

export const ROUND_EVENTS = { zones: [NEXT, IN_FORCE], rules: [eventDeck], setUp } satisfies Partial<Manifest>
