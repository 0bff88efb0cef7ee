import { boardAfter, EMPTY_BOARD, hasFace, type Board, type CardId, type GameEvent } from '@shared/engine/public'
import type { GameRecord } from '@shared/evening'

const pilesOf = ({ deck, discard, offer, players }: Board) => [
  deck,
  discard.count,
  offer.count,
  ...players.flatMap(({ hand, inPlay }) => [hand, inPlay.filter(hasFace).length]),
]

const cardsIn = (event: GameEvent): CardId[] =>
  event.type === 'play' ? [event.card] : event.type === 'cards' ? (event.cards ?? []) : []

const firstRepeat = (keys: string[]) => keys.findIndex((key, index) => keys.indexOf(key) < index)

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
export function contradictionIn({ players, watchers, guesses, events }: GameRecord): string | undefined {
  const ids = [...players, ...watchers].map(({ id }) => id)
  if (firstRepeat(ids) >= 0) return 'players'
  const stray = guesses.findIndex(({ by, at }) => !ids.includes(by) || at >= events.length)
  const guess = stray >= 0 ? stray : firstRepeat(guesses.map(({ by, seat }) => `${by} ${seat}`))
  if (guess >= 0) return `guesses.${guess}`
  const event = firstImpossible(events)
  return event < 0 ? undefined : `events.${event}`
}
