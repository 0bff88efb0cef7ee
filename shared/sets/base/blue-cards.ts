import {
  blueCard,
  check,
  damage,
  discardFromPlay,
  field,
  frameKind,
  given,
  inFrontOf,
  inPlayOfKind,
  kindOf,
  loseTurn,
  moveCards,
  opponentsOf,
  playerAt,
  sharesHand,
  weapon,
  type CheckPattern,
} from '../../engine/kit'

const HEART: CheckPattern = { suit: 'H' }
const LOW_SPADE: CheckPattern = { suit: 'S', ranks: ['2', '3', '4', '5', '6', '7', '8', '9'] }

export const barrel = blueCard({ id: 'barrel', purpose: 'gear', faces: ['QS', 'KS'], dodgeCheck: HEART })

export const scope = blueCard({
  id: 'scope',
  purpose: 'gear',
  faces: ['AS'],
  queries: { distanceToOthers: (distance) => distance - 1 },
})

export const mustang = blueCard({
  id: 'mustang',
  purpose: 'gear',
  faces: ['8H', '9H'],
  queries: { distanceFromOthers: (distance) => distance + 1 },
})

export const jail = blueCard({
  id: 'jail',
  purpose: 'trap',
  faces: ['10S', 'JS', '4H'],
  aim: {
    orSelf: true,
    blocked: ({ game }, target) => (playerAt(game, target).role === 'sheriff' ? { code: 'sheriff' } : undefined),
    warning: ({ game, player }, target) => (sharesHand(game, target, player) ? 'yourself' : undefined),
  },
  triggers: {
    captivityCheck({ game, owner: seat, ownCard }) {
      const source = 'jail'
      const leave = discardFromPlay({ seat, card: given(ownCard), why: 'spent' })
      const stay = loseTurn({ seat, source, stillDiscards: game.state.options.jail === 'skip-to-discard' })
      return [check({ seat, source, pattern: HEART, feared: false, onMatch: [leave], otherwise: [leave, stay] })]
    },
  },
})

/** Moves a card in play to the next living player who has none of its name. */
const passOn = frameKind(
  'pass-on',
  { card: field.id },
  {
    resolve(game, { seat, card }) {
      const next = opponentsOf(game, seat).find((other) => !inPlayOfKind(game, other, kindOf(card)))
      if (next !== undefined) moveCards(game, [card], { why: 'pass-on', from: inFrontOf(seat), to: inFrontOf(next) })
    },
  },
)

export const dynamite = blueCard({
  id: 'dynamite',
  purpose: 'trap',
  faces: ['2H'],
  frames: [passOn],
  triggers: {
    hazardCheck({ owner: seat, ownCard }) {
      const source = 'dynamite'
      const card = given(ownCard)
      const onMatch = [discardFromPlay({ seat, card, why: 'spent' }), damage({ seat, amount: 3, source })]
      return [check({ seat, source, pattern: LOW_SPADE, feared: true, onMatch, otherwise: [passOn({ seat, card })] })]
    },
  },
})

export const volcanic = weapon({
  id: 'volcanic',
  faces: ['10S', '10C'],
  reach: 1,
  queries: { bangLimit: () => Infinity },
})
export const schofield = weapon({ id: 'schofield', faces: ['JC', 'QC', 'KS'], reach: 2 })
export const remington = weapon({ id: 'remington', faces: ['KC'], reach: 3 })
export const revCarabine = weapon({ id: 'rev-carabine', faces: ['AC'], reach: 4 })
export const winchester = weapon({ id: 'winchester', faces: ['8S'], reach: 5 })
