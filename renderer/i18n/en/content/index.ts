import type { Content } from '../../content'
import * as base from './base'
import * as dodgeCity from './dodge-city'

export default {
  card: { ...base.cards, ...dodgeCity.cards },
  character: { ...base.characters, ...dodgeCity.characters },
  colour: {
    brown: { name: 'Play once', meaning: 'A brown card takes effect and is discarded.' },
    blue: {
      name: 'Stays in play',
      meaning: 'A blue card stays on the table and works at once. Nobody may have two of one name.',
    },
    green: {
      name: 'Lay now, use later',
      meaning:
        'A green card waits in front of you. Once the turn in which you laid it is over, discard it for its effect.',
    },
  },
  role: {
    sheriff: {
      name: 'Sheriff',
      count: '{count} Sheriff | {count} Sheriffs',
      goal: 'Outlast every Outlaw and the Renegade.',
      goalOfEight: 'Outlast every Outlaw and both Renegades.',
      rules:
        'The only role that everyone knows. The Sheriff has 1 extra life, plays first and cannot be jailed, but pays in cards for killing a Deputy.',
    },
    deputy: {
      name: 'Deputy',
      count: '{count} Deputy | {count} Deputies',
      goal: 'Keep the Sheriff alive to the end.',
      goalOfThree: 'Eliminate the Renegade yourself.',
      rules:
        'Deputies win with the Sheriff, dead or alive, once every Outlaw and Renegade is out. The Sheriff does not know who they are.',
    },
    outlaw: {
      name: 'Outlaw',
      count: '{count} Outlaw | {count} Outlaws',
      goal: 'Bring down the Sheriff.',
      goalOfThree: 'Eliminate the Deputy yourself.',
      rules:
        'The Outlaws win together, dead or alive, when the Sheriff falls, unless a Renegade is the only one left. Whoever kills an Outlaw draws 3 cards.',
    },
    renegade: {
      name: 'Renegade',
      count: '{count} Renegade | {count} Renegades',
      goal: 'Be the last one alive: the Sheriff must fall last.',
      goalOfThree: 'Eliminate the Outlaw yourself.',
      goalOfEight: 'Be the last one alive. The other Renegade is your rival.',
      rules: 'A Renegade wins alone, as the only survivor. If the Sheriff falls any sooner, the Outlaws win.',
    },
  },
  mode: {
    three:
      'With three players every role is public and the Deputy begins. Kill your own target and you win at once; after any other death, the last one alive wins. Every kill draws 3 cards.',
  },
  set: {
    base: { name: 'Base game', meaning: 'The classic deck of 80 cards, and 16 characters.' },
    'dodge-city': { name: 'Dodge City', meaning: '40 more cards, green ones among them, and 15 more characters.' },
  },
  option: {
    characters: {
      name: 'Characters',
      values: {
        pick: { name: 'Pick one of two', meaning: 'Everyone is offered two characters and keeps one.' },
        random: { name: 'Dealt at random', meaning: 'Everyone is dealt one character.' },
      },
    },
    sheriffPenalty: {
      name: 'If the Sheriff kills a Deputy',
      values: {
        all: { name: 'Loses every card', meaning: 'The Sheriff discards both hand and cards in play.' },
        hand: { name: 'Loses the hand', meaning: 'The Sheriff discards the hand, and keeps the cards in play.' },
      },
    },
    jail: {
      name: 'A turn in Jail',
      values: {
        'skip-turn': { name: 'Skip it all', meaning: 'A prisoner loses the whole turn, and keeps every card.' },
        'skip-to-discard': {
          name: 'Still discard',
          meaning: 'A prisoner loses the turn, but still discards down to the hand limit.',
        },
      },
    },
  },
  suit: { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' },
  ui: {
    close: 'Close',
    language: 'Language',
    face: '{rank} of {suit}',
    card: '{name}, {face}',
    weapon: '{name}, reach {reach}',
    life: '{life} of {max} life',
    hand: '{count} card in hand | {count} cards in hand',
    secondsLeft: '{count} second left | {count} seconds left',
    unknown: 'This comes from a newer version of Sundown.',
  },
} satisfies Content
