import type { InferOutput } from 'valibot'
import type { eventSchema, patternSchema } from './event-schema'

export type GameEvent = InferOutput<ReturnType<typeof eventSchema>>
export type EventType = GameEvent['type']
export type EventOf<Type extends EventType> = Extract<GameEvent, { type: Type }>

export type Place = EventOf<'cards'>['from']
export type CardMovement = EventOf<'cards'>['why']
/** What a check hopes or fears to turn up. */
export type CheckPattern = InferOutput<ReturnType<typeof patternSchema>>

/** Whether a card was played to answer a question, and not by choice in its player's turn. */
export const isAnswer = ({ answer }: EventOf<'play'>): boolean => answer !== undefined && answer !== 'play'
