import { isAnswer, type Board, type GameEvent, type Seat } from '../engine/public'

/** One attack that a player chose to aim at another. An attack on everyone says nothing of anyone's intentions. */
export interface Shot {
  by: Seat
  target: Seat
  hit: boolean
}

/** All the shots from one player at another. */
export interface Feud extends Omit<Shot, 'hit'> {
  shots: number
  hits: number
}

/** A card that a player chose to play in their turn, as opposed to an answer. */
export const isOwnPlay = (event: GameEvent): boolean => event.type === 'play' && !isAnswer(event)

/** An ability that a player points at someone in their own turn. Like a card that they play, it begins something new. */
export const isAimedAbility = (event: GameEvent, { turn }: Board): boolean =>
  (event.type === 'ability' || event.type === 'effect') && event.target !== undefined && event.seat === turn

export function shotsIn(events: readonly GameEvent[]): Shot[] {
  const shots: Shot[] = []
  let aimedAt: (Seat | undefined)[] = []
  let flying: Shot | undefined
  for (const event of events) {
    if (event.type === 'play' && isOwnPlay(event)) aimedAt = [event.target, ...(event.also ?? [])]
    else if ((event.type === 'ability' || event.type === 'effect') && event.target !== undefined) {
      aimedAt = [event.target]
    } else if (event.type === 'attack') {
      const { by, target } = event
      flying = by !== undefined && aimedAt.includes(target) ? { by, target, hit: false } : undefined
      aimedAt = flying ? aimedAt.filter((seat) => seat !== target) : []
      if (flying) shots.push(flying)
    } else if (event.type === 'damage' && flying?.target === event.seat && flying.by === event.by) flying.hit = true
  }
  return shots
}

/** The pair with the most shots comes first. */
export function feudsOf(shots: readonly Shot[]): Feud[] {
  const feuds = new Map<string, Feud>()
  for (const { by, target, hit } of shots) {
    const feud = feuds.get(`${by}>${target}`) ?? { by, target, shots: 0, hits: 0 }
    feuds.set(`${by}>${target}`, { ...feud, shots: feud.shots + 1, hits: feud.hits + Number(hit) })
  }
  return [...feuds.values()].sort((a, b) => b.shots - a.shots || b.hits - a.hits)
}
