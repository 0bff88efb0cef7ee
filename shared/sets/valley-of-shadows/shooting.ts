import {
  afterExchange,
  amend,
  brownCard,
  changed,
  distancesFrom,
  field,
  frameKind,
  given,
  isBanned,
  onEach,
  perform,
  PLAY,
  playerAt,
  shot,
  shotBy,
  underFire,
  waysToPlay,
  type Effects,
  type Offer,
  type Playing,
} from '../../engine/kit'
import { bang, missed, overBangLimit } from '../base/brown-cards'
import { shoot } from '../base/plays'

export const aimed = (effects: Effects): Effects =>
  effects.map((frame) => (frame.type === shot.type ? changed(frame, { amount: 2 }) : frame))

const asBang = ({ game, player }: Playing, card: string): Offer | undefined =>
  waysToPlay(game, player, PLAY, card).find((way) => way.source === bang.id && !isBanned(way))

export const aim = brownCard({
  id: 'aim',
  purpose: 'attack',
  faces: ['6C'],
  play: {
    aim: { within: 'reach' },
    pay: {
      count: 1,
      fits: (context, card) => asBang(context, card) !== undefined,
      movedByEffect: true,
      countsForSuit: true,
    },
    blocked: overBangLimit,
    effect(context) {
      const card = given(context.pay[0])
      return aimed(perform(given(asBang(context, card)), { verb: 'play', card, target: context.target }))
    },
  },
})

const returnFire = { target: field.seat, cards: field.ids }

const fireBack = frameKind('backfire-shot', returnFire, {
  resolve: (game, { seat, target, cards }) =>
    playerAt(game, target).dead ? [] : [shot({ seat: target, by: seat, source: 'backfire', cards })],
})

const waitToFire = frameKind('backfire-waits', returnFire, {
  resolve: (game, { seat, target, cards }) => afterExchange(game, [fireBack({ seat, target, cards })]),
})

/** It only fires if the shot misses, which one dodge may not be enough for. */
const arm = frameKind(
  'backfire-armed',
  { cards: field.ids },
  {
    resolve: (game, { seat, cards }) =>
      amend(game, underFire, ({ by, source }) =>
        by === undefined || source === 'backfire' ? {} : { onDodge: [waitToFire({ seat, target: by, cards })] },
      ),
  },
)

export const backfire = brownCard({
  id: 'backfire',
  purpose: 'defend',
  family: missed.id,
  faces: ['QC'],
  frames: [arm, waitToFire, fireBack],
  dodge: { effect: ({ player, card }) => [arm({ seat: player, cards: [given(card)] })] },
})

export const fanning = brownCard({
  id: 'fanning',
  purpose: 'attack',
  faces: ['2S'],
  play: {
    countsAs: bang.id,
    blocked: overBangLimit,
    aim: {
      within: 'reach',
      also({ game, player }, first) {
        const from = distancesFrom(game, first).flatMap((distance, seat) =>
          distance === 1 && seat !== player ? [seat] : [],
        )
        return { from, least: 1, most: 1 }
      },
    },
    effect: (context) => onEach(context, [context.target, ...context.also], (seat) => shotBy(context, seat)),
  },
})

export const tomahawk = brownCard({ id: 'tomahawk', purpose: 'attack', faces: ['AD'], play: shoot(2) })
