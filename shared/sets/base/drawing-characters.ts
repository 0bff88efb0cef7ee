import {
  character,
  DECK,
  DISCARD,
  draw,
  drawTo,
  faceOf,
  flash,
  frameKind,
  given,
  handOf,
  hasHand,
  moveCards,
  OFFER,
  opponentsOf,
  seize,
  turnUp,
  type Target,
} from '../../engine/kit'

// The characters whose draw phase is their own.

export const blackJack = character({
  id: 'black-jack',
  life: 4,
  drawPhase({ game, owner }) {
    drawTo(game, handOf(owner), 1, 'draw')
    flash(game, owner, 'black-jack')
    const [shown] = drawTo(game, handOf(owner), 1, 'show')
    const isRed = shown !== undefined && ['H', 'D'].includes(faceOf(shown).suit)
    return isRed ? [draw({ seat: owner, count: 1 })] : []
  },
})

const drawFromHand = frameKind(
  'draw-from-hand',
  {},
  {
    ask: {
      question: (game, { seat }) =>
        opponentsOf(game, seat).some((other) => hasHand(game, other))
          ? { kind: 'draw', shape: 'seats', source: 'jesse-jones' }
          : undefined,
      actions(game, { seat: own }) {
        const targets = opponentsOf(game, own).map((seat): Target =>
          hasHand(game, seat) ? { seat } : { seat, blocked: { code: 'no-cards' } },
        )
        return [
          { verb: 'draw', pile: 'deck' },
          { verb: 'draw', targets },
        ]
      },
      answer(game, { seat }, { target }) {
        if (target === undefined) return [draw({ seat, count: 2 })]
        flash(game, seat, 'jesse-jones', target)
        return [seize({ seat, target, take: 'hand', why: 'steal' }), draw({ seat, count: 1 })]
      },
    },
    resolve: (_, { seat }) => [draw({ seat, count: 2 })],
  },
)

export const jesseJones = character({
  id: 'jesse-jones',
  life: 4,
  frames: [drawFromHand],
  drawPhase: ({ owner }) => [drawFromHand({ seat: owner })],
})

const returnOne = frameKind(
  'return-one',
  {},
  {
    ask: {
      question: ({ state }) =>
        state.offer.length === 3 ? { kind: 'return', shape: 'cards', source: 'kit-carlson' } : undefined,
      actions: ({ state }) => state.offer.map((card) => ({ verb: 'return', card })),
      answer(game, frame, { card }) {
        moveCards(game, [given(card)], { why: 'return', from: OFFER, to: DECK })
        return [frame]
      },
    },
    resolve: (game, { seat }) => moveCards(game, game.state.offer, { why: 'pick', from: OFFER, to: handOf(seat) }),
  },
)

export const kitCarlson = character({
  id: 'kit-carlson',
  life: 4,
  frames: [returnOne],
  drawPhase({ game, owner }) {
    flash(game, owner, 'kit-carlson')
    turnUp(game, 3, owner)
    return [returnOne({ seat: owner })]
  },
})

const drawFromDiscard = frameKind(
  'draw-from-discard',
  {},
  {
    ask: {
      question: ({ state }) =>
        state.discard.length > 0 ? { kind: 'draw', shape: 'seats', source: 'pedro-ramirez' } : undefined,
      actions: () => [
        { verb: 'draw', pile: 'deck' },
        { verb: 'draw', pile: 'discard' },
      ],
      answer(game, { seat }, { pile }) {
        if (pile === 'deck') return [draw({ seat, count: 2 })]
        flash(game, seat, 'pedro-ramirez')
        moveCards(game, game.state.discard.slice(-1), { why: 'draw', from: DISCARD, to: handOf(seat) })
        return [draw({ seat, count: 1 })]
      },
    },
    resolve: (_, { seat }) => [draw({ seat, count: 2 })],
  },
)

export const pedroRamirez = character({
  id: 'pedro-ramirez',
  life: 4,
  frames: [drawFromDiscard],
  drawPhase: ({ owner }) => [drawFromDiscard({ seat: owner })],
})
