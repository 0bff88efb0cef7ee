import type { CharacterId, Role } from '../engine/public'

/** Where tuning starts, and what `normal` plays by. The unit is an unseen card from the deck. */
const COMMON = {
  // The wish to see a player of each role harmed. It is below zero for a friend.
  sheriff: 0,
  deputy: 0,
  outlaw: 0,
  renegade: 0,
  /** Once the Outlaws are gone: the law's wish to harm a Renegade, and a Renegade's to harm anyone but the Sheriff. */
  lastFoe: 1.2,
  /** How hard a Renegade leans against the stronger side. */
  balance: 0,
  /** How much more a Renegade may wish the Sheriff harm for each life point that he has above three. */
  sheriffLife: 0,
  /** How much further a Renegade leans against the Outlaws for each life point that the Sheriff has below three. */
  bodyguard: 0,
  /** The extra wish to harm an enemy who has this player, or a Deputy's Sheriff, in reach. */
  threat: 0.15,

  // Another player's life point is worth `life + focus / (their life)`, and their elimination `kill` on top.
  life: 1.6,
  focus: 1.5,
  kill: 4,
  // One's own life point is worth `ownLife + ownFear / (life)`.
  ownLife: 1.2,
  ownFear: 3,
  /** A card that another player must spend on an answer. */
  drain: 0.9,
  /** A card from another player's hand. */
  handCard: 1.1,
  /** The chance that an unseen hand card is a Missed!, or a BANG!. */
  missedShare: 0.28,
  bangShare: 0.35,

  // What a card is worth to its holder.
  bang: 0.9,
  missed: 1.3,
  beer: 1.8,
  attack: 1.2,
  take: 1.2,
  barrel: 1.6,
  mustang: 1.6,
  scope: 0.9,
  gun: 0.9,
  /** A lost turn. */
  jail: 2,
  /** Each further copy in a hand is worth this share of the one before. */
  repeat: 0.7,
  /** The share of its worth that a card must earn to be played rather than kept. */
  thrift: 0.4,
  /** How many turns' shots a better gun is credited with. */
  horizon: 1.2,
  /** The extra shots a turn that come of having no BANG! limit. */
  rapidFire: 0.4,
  /** What a card of the General Store is worth to the others who pick. */
  storeGift: 0.3,
}

export type Weights = typeof COMMON

/** The weights that may be of either sign. */
export const SIGNED: readonly (keyof Weights)[] = ['sheriff', 'deputy', 'outlaw', 'renegade']

export interface Tuning {
  /** How many deals of self-play it has had. */
  deals: number
  weights: Record<Role, Weights>
  /** How much more often than the average each character wins, as the Sheriff and in any other role. */
  ratings: Record<'sheriff' | 'others', Partial<Record<CharacterId, number>>>
}

export const UNTUNED: Tuning = {
  deals: 0,
  weights: {
    sheriff: { ...COMMON, deputy: -1.6, outlaw: 1.2, renegade: 0.1, ownLife: 1.8, ownFear: 4 },
    deputy: { ...COMMON, sheriff: -1.6, deputy: -1.3, outlaw: 1.2, renegade: 0.1 },
    outlaw: { ...COMMON, sheriff: 1.8, deputy: 0.6, outlaw: -0.8, renegade: 0.1 },
    renegade: {
      ...COMMON,
      sheriff: -0.4,
      deputy: 0.5,
      outlaw: 0.3,
      renegade: 0.3,
      balance: 1.5,
      sheriffLife: 0.2,
      bodyguard: 0.2,
    },
  },
  ratings: { sheriff: {}, others: {} },
}
