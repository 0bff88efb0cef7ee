import {
  eventCard,
  reveal,
  shuffled,
  standingRule,
  stock,
  type Card,
  type GameContext,
  type Zone,
} from '../../engine/kit'
import { stagecoach, wellsFargo } from '../base/brown-cards'
import { eventsOf } from '../high-noon/deck'

export const NEXT: Zone = { id: 'shows', seen: 'none' }
export const IN_FORCE: Zone = { id: 'show', seen: 'all', inForce: true }

export const showEvent = (event: Parameters<typeof eventCard>[0]): Card => eventCard({ ...event, home: NEXT.id })

export function setUp(game: GameContext, people: number): void {
  const { last, others } = eventsOf(game, NEXT)
  const playable = others.filter((card) => people >= 2 || !game.rules.card(card).byVote)
  stock(game, NEXT.id, [...last, ...shuffled(game.state.random, playable)])
}

export const showDeck = standingRule({
  id: 'show-deck',
  triggers: {
    played: ({ seat, kind }) =>
      [stagecoach, wellsFargo].includes(kind) ? [reveal({ seat, from: NEXT.id, to: IN_FORCE.id })] : [],
  },
})
