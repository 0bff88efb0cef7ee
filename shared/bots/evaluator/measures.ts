import type { Purpose } from '../../engine/public'

/** What makes a player strong, and where tuning starts for each. The unit is about one card from the deck. */
export const MEASURES = {
  /** The sum of what tuning has learnt about particular cards and characters. */
  named: 1,
  /** More such sums, which act only through the network. They let it see that a card suits a character. */
  flavour1: 0,
  flavour2: 0,
  flavour3: 0,
  flavour4: 0,
  flavour5: 0,
  flavour6: 0,
  flavour7: 0,
  /** Always 1. */
  present: 0,
  /** It grows as players are eliminated. */
  scarcity: 0,
  ghost: -3,
  /** The life that the character has fewer than most, which its ability makes up for. */
  frailty: 1.5,
  secondLife: 2.8,
  thirdLife: 2.2,
  fourthLife: 1.9,
  furtherLife: 1.6,
  wounds: 0.1,

  heldAttack: 0.9,
  heldDefend: 1.2,
  heldHeal: 1.2,
  heldDraw: 1.7,
  heldTake: 1.2,
  heldGear: 0.9,
  heldTrap: 0.8,
  /** Further cards of a kind that the player holds already. */
  repeatedAttack: -0.3,
  repeatedDefence: -0.1,
  repeatedOther: -0.1,
  emptyHand: 0,
  /** How far the next draw would take the hand over its limit. */
  crowding: 0,
  /** Healing in the hand that the player's wounds have room for. */
  remedy: 0,
  /** The life that healing in the hand would give this player beyond the usual. */
  potency: 1.5,
  /** Further shots in the hand of a player who may fire them all. */
  volley: 0.4,
  /** A card whose twin is in play, or a weapon that reaches no farther. */
  spareGear: -0.5,
  /** Defence and healing in the hand, divided by the life that is left. */
  cover: 0.5,
  /** Such a card counts for nothing else. */
  rescueWithTwoAlive: 0.1,

  laidAttack: 1.1,
  laidDefend: 1.3,
  laidHeal: 1.3,
  laidDraw: 2.2,
  laidTake: 1.4,
  laidGear: 0.7,
  laidTrap: -1.5,
  /** Of the cards in play that were bought. */
  price: 0.45,
  counters: 0.35,

  // What the engine's queries say of the player's abilities, whether they come from a character, a card or an event.
  dodgeChecks: 0.7,
  extraDraws: 1.5,
  extraRoom: 0.1,
  reach: 0.1,
  sight: 0.2,
  hiding: 0.4,
  /** How hostile the player is to the worst enemy in their reach, and the same while they hold an attack. */
  enemyInReach: 0.7,
  armed: 0.4,
  /** `armed`, with each enemy's share divided by the life that they have left. */
  prey: 0,
  /** What a weapon in the hand would add to `enemyInReach`. */
  enemySoonInReach: 0.3,
  /** The most that a player in reach looks like each of these. */
  outlawInReach: 0,
  deputyInReach: 0,
  sheriffInReach: 0,
  /** `sheriffInReach` while the player holds an attack, and the same divided by the Sheriff's life. */
  armedAtSheriff: 0,
  sheriffInPeril: 0,
  distanceToSheriff: 0,
  /** The hostility of all who have the player in reach. */
  exposure: -0.4,
  /** The same, divided by the life that is left. */
  peril: -0.4,
  /** `exposure` to those who hold an attack. */
  menace: 0,
  /** The same, divided by the life, defence and healing that must be got through. */
  doom: 0,
  /** The player's share in the traps that are aimed at nobody, doubled when low on life. */
  hazard: -1.5,
  /** The share of a round until the player's next turn. */
  wait: -1.5,
  isNext: 0,
  /** The table's odds on the player's role. */
  looksOutlaw: 0,
  looksDeputy: 0,
  /** What a glance makes of the player: see `History`. */
  seemsFoe: 0,
  seemsFriend: 0,
  /** How likely it is that the player plays without care. */
  careless: 0,
}

export type Measure = keyof typeof MEASURES
export const MEASURE_NAMES = Object.keys(MEASURES) as Measure[]
/** A position is measured into a row of this many numbers for each seat. */
export const ROW = MEASURE_NAMES.length
/** The row begins with `named` and the flavours. */
export const NAMED = MEASURE_NAMES.indexOf('present')
/** Each measure's place in the row. */
export const AT = Object.fromEntries(MEASURE_NAMES.map((name, at) => [name, at])) as Record<Measure, number>

export const placeOf = (where: 'held' | 'laid', purpose: Purpose): number =>
  AT[`${where}${purpose.charAt(0).toUpperCase()}${purpose.slice(1)}` as Measure]
