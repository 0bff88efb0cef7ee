import { borrow, damage, heal, isTurnOf, livingFrom, playerAt, reseat, seatOrder } from '../../engine/kit'
import { bang, beer } from '../base/brown-cards'
import { veraCuster } from '../dodge-city/vera-custer'
import { roundEvent } from './deck'

export const blessing = roundEvent({ id: 'blessing', queries: { suit: () => 'H' } })

export const curse = roundEvent({ id: 'curse', queries: { suit: () => 'S' } })

export const goldRush = roundEvent({
  id: 'gold-rush-event',
  triggers: {
    betweenEffects({ game }) {
      if (!game.state.reversed) reseat(game, seatOrder(game), true)
    },
  },
  leaves: (game) => reseat(game, seatOrder(game), false),
})

export const hangover = roundEvent({
  id: 'hangover',
  filters: { silences: ({ active }) => active.origin === 'character' },
  triggers: {
    // Her own ability would end the copy.
    turnBegins({ game, seat }) {
      if (playerAt(game, seat).character === veraCuster.id) borrow(game, seat, [])
    },
  },
})

export const highNoon = roundEvent({
  id: 'high-noon-event',
  isLast: true,
  triggers: { turnBegins: ({ seat }) => [damage({ seat, amount: 1, source: 'high-noon-event' })] },
})

export const shootout = roundEvent({ id: 'shootout', queries: { bangLimit: (limit) => Math.max(limit, 2) } })

export const theDoctor = roundEvent({
  id: 'the-doctor',
  arrives(game, opener) {
    const patients = livingFrom(game, opener).filter((seat) => !playerAt(game, seat).ghost)
    const least = Math.min(...patients.map((seat) => playerAt(game, seat).life))
    const weakest = patients.filter((seat) => playerAt(game, seat).life === least)
    return weakest.map((seat) => heal({ seat, amount: 1, source: 'the-doctor' }))
  },
})

export const theReverend = roundEvent({ id: 'the-reverend', filters: { bans: ({ kinds }) => kinds.includes(beer.id) } })

export const theSermon = roundEvent({
  id: 'the-sermon',
  filters: {
    bans: ({ game, owner, kinds, moment }) => kinds.includes(bang.id) && (moment.forced ?? isTurnOf(game, owner)),
  },
})

export const thirst = roundEvent({ id: 'thirst', queries: { cardsToDraw: (count) => Math.max(1, count - 1) } })

export const trainArrival = roundEvent({ id: 'train-arrival', queries: { cardsToDraw: (count) => count + 1 } })
