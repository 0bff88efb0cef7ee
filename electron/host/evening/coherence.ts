import { boardAfter, EMPTY_BOARD, hasFace, type Board, type CardId, type GameEvent } from '@shared/engine/public'
import { changesRoleOf, type GameRecord, type Guess } from '@shared/evening'

const pilesOf = ({ deck, discard, offer, players }: Board) => [
  deck,
  discard.count,
  offer.count,
  ...players.flatMap(({ hand, inPlay }) => [hand, inPlay.filter(hasFace).length]),
]

const cardsIn = (event: GameEvent): CardId[] =>
  event.type === 'play' ? [event.card] : event.type === 'cards' ? (event.cards ?? []) : []

function firstRepeat(keys: string[]): number {
  const seen = new Set<string>()
  return keys.findIndex((key) => seen.size === seen.add(key).size)
}

/** The first event that no table could have seen: one out of place, or one that makes or loses a card. No rule is applied. */
function firstImpossible(events: readonly GameEvent[]): number {
  const deck = events[0]?.type === 'start' ? events[0].deck : 0
  const seen = new Set<CardId>()
  let board = EMPTY_BOARD
  return events.findIndex((event, index) => {
    if ((event.type === 'start') !== (index === 0) || board.winners) return true
    if (event.type === 'cards' && event.cards && event.cards.length !== event.count) return true
    if (event.type === 'eliminated' && board.players[event.seat]?.dead) return true
    for (const card of cardsIn(event).filter(hasFace)) seen.add(card)
    board = boardAfter(board, event)
    const piles = pilesOf(board)
    const total = piles.reduce((sum, pile) => sum + pile)
    return total !== deck || Math.min(...piles) < 0 || Math.max(seen.size, board.offer.cards.length) > deck
  })
}

/** The path to the first value of a well-formed record that contradicts the rest. */
export function contradictionIn({
  players,
  watchers,
  guesses,
  predictions = [],
  events,
}: GameRecord): string | undefined {
  const isSecondSeat = (seat: number) =>
    events.some(
      (event) => event.type === 'control' && event.seat === seat && players[event.by]?.id === players[seat]?.id,
    )
  const ids = [...players.filter((_, seat) => !isSecondSeat(seat)), ...watchers].map(({ id }) => id)
  if (firstRepeat(ids) >= 0) return 'players'
  const isStray = ({ by, at }: Pick<Guess, 'by' | 'at'>) => !ids.includes(by) || at >= events.length
  if (predictions.some(isStray)) return `predictions.${predictions.findIndex(isStray)}`
  const changes = players.map((_, seat) => events.flatMap((event, at) => (changesRoleOf(event, seat) ? [at] : [])))
  const subjectOf = ({ by, seat, at }: Guess) => `${by} ${seat} ${changes[seat]?.find((change) => change >= at)}`
  const stray = guesses.findIndex(isStray)
  const guess = stray >= 0 ? stray : firstRepeat(guesses.map(subjectOf))
  if (guess >= 0) return `guesses.${guess}`
  const event = firstImpossible(events)
  return event < 0 ? undefined : `events.${event}`
}
