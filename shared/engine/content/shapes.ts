import type { Aim, Play, Plays } from './play'
import type { Card } from './types'

// Definitions are written with only the fields that they need. The engine reads them all the time, and JavaScript reads
// objects of one shape several times faster, so each is given every field once.

type Full<Shape> = { [Field in keyof Required<Shape>]: undefined }

const AIM: Full<Aim> = {
  ...{ within: undefined, orSelf: undefined, atTheDead: undefined, takes: undefined },
  ...{ only: undefined, ownSeats: undefined },
  ...{ also: undefined, ignoresImmunity: undefined, blocked: undefined, warning: undefined },
}

const PLAY: Full<Play> = {
  ...{ aim: undefined, pay: undefined, price: undefined, perTurn: undefined, countsAs: undefined, uses: undefined },
  ...{ purpose: undefined, cancels: undefined, heals: undefined, blocked: undefined, warning: undefined },
  effect: undefined,
}

const CARD: Full<Card> = {
  ...{
    id: undefined,
    colour: undefined,
    purpose: undefined,
    faces: undefined,
    fromHand: undefined,
    fromPlay: undefined,
  },
  ...{ family: undefined, reach: undefined, price: undefined, home: undefined, arrives: undefined, leaves: undefined },
  ...{ queries: undefined, filters: undefined, triggers: undefined, watches: undefined, priority: undefined },
  ...{ standIns: undefined, use: undefined, offers: undefined, dodgeCheck: undefined, frames: undefined },
  ...{ memories: undefined, byVote: undefined, isLast: undefined },
}

export const filled = <Shape extends object>(blank: object, given: Shape): Shape =>
  Object.fromEntries(Object.entries({ ...blank, ...given })) as Shape

export const fullPlay = <Own extends Play>(play: Own): Own =>
  filled(PLAY, { ...play, aim: play.aim && filled(AIM, play.aim) })

function fullPlays(plays: Plays): Plays {
  const full = Object.entries(plays).map(([moment, play]) => [moment, play && fullPlay(play)])
  return filled({ play: undefined, dodge: undefined, rescue: undefined }, Object.fromEntries(full) as Plays)
}

export const fullCard = (card: Card): Card =>
  filled(CARD, { ...card, fromHand: fullPlays(card.fromHand), fromPlay: fullPlays(card.fromPlay) })
