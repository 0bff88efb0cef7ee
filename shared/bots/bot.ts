import type { Knowledge } from '../engine/knowledge-kit'
import {
  playerOf,
  seededNumbers,
  type GameEvent,
  type GameView,
  type Move,
  type OwnView,
  type Prompt,
  type Seat,
} from '../engine/public'

/** A computer player. It is told what a person in its seat would be told, and nothing else. */
export interface Bot {
  /** Takes the seat's events, from the start of the game. */
  observe(events: readonly GameEvent[]): void
  /** Answers the prompt in the seat's view. `know` gives the same seat's knowledge, to a bot that looks ahead. */
  decide(view: GameView, know: () => Knowledge): Move
}

/** A bot that does not look ahead, and so can play from what a screen is sent. */
export interface SimpleBot extends Bot {
  decide(view: GameView): Move
}

export function askedIn({ me }: GameView): { me: OwnView; prompt: Prompt } {
  if (!me?.prompt) throw new Error('This seat has nothing to decide')
  return { me, prompt: me.prompt }
}

/** The seats that the viewer plays. */
export function ownSeats(view: GameView): Seat[] {
  const { players, me } = view
  return [...players.keys()].filter((seat) => me && playerOf(view, seat) === playerOf(view, me.seat))
}

export function anyOf<Item>(items: readonly Item[], random: () => number): Item {
  const item = items[Math.floor(random() * items.length)]
  if (item === undefined) throw new Error('There is nothing to choose from')
  return item
}

/** The chance behind one decision. It is not a running stream, so a bot that is made anew chooses as the old one would. */
export const luckFor = (seed: number, promptId: number): (() => number) =>
  seededNumbers(Math.imul(seed, 0x85ebca6b) ^ Math.imul(promptId + 2, 0xc2b2ae35))
