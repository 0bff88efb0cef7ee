import type { GuideScript } from '../../scenario/guide-script'

const [RENEGADE, FAR, NEAR] = [1, 2, 4]
const END = { verb: 'end' } as const

/** The last three rounds of a game, with the newcomer as the Deputy. Everyone is wounded, so that it is soon over. */
export const firstGame: GuideScript = {
  cast: ['you', 'quiet', 'far', 'sheriff', 'near'],
  position: {
    seats: [
      { role: 'deputy', character: 'lucky-duke', life: 2, hand: ['missed'] },
      { role: 'renegade', character: 'slab-the-killer', life: 1 },
      { role: 'outlaw', character: 'rose-doolan', life: 1 },
      { role: 'sheriff', character: 'sid-ketchum', life: 4, hand: ['missed'] },
      { role: 'outlaw', character: 'willy-the-kid', life: 2 },
    ],
    turn: NEAR,
    phase: 'start',
    deck: [
      ['bang', 'saloon'],
      // The newcomer's first turn, and the round after it.
      ['bang', 'bang'],
      ['remington', 'jail'],
      ['bang', 'jail'],
      ['beer', 'mustang'],
      ['bang', 'bang'],
      // The second turn, with its reward.
      ['beer', 'schofield'],
      ['missed', 'missed', 'bang'],
      ['bang', 'scope'],
      ['bang', 'barrel'],
      ['missed', 'bang', 'panic'],
      // The last turn has a shot in it, whatever was discarded.
      ['bang', 'missed'],
    ].flat(),
  },
  steps: [
    { id: 'welcome' },
    { id: 'role' },
    { id: 'goal' },
    { id: 'watch', others: ['4 play bang at 3', '3 pass', '4 end'] },
    { id: 'clue' },
    { id: 'shoot', task: { verb: 'play', card: 'bang', target: NEAR } },
    { id: 'end', task: END, card: 'bang' },
    {
      id: 'round',
      others: [
        ...['1 play remington', '1 end'],
        ...['2 play bang at 3', '3 play missed', '2 end'],
        ...['3 play beer', '3 play mustang', '3 end'],
        '4 play bang at 0',
      ],
    },
    { id: 'dodge', task: { verb: 'play', card: 'missed' } },
    { id: 'dodged', card: 'bang', others: ['4 play bang at 0'] },
    { id: 'hit', task: { verb: 'pass' }, card: 'missed' },
    { id: 'hurt', others: ['4 end'] },
    { id: 'drink', task: { verb: 'play', card: 'beer' }, early: true },
    { id: 'outlaw', suspects: [RENEGADE, FAR], culprit: FAR },
    { id: 'distance', card: 'bang' },
    { id: 'equip', task: { verb: 'play', card: 'schofield' }, early: true },
    { id: 'reach', task: { verb: 'play', card: 'bang', target: FAR } },
    { id: 'reward', task: END },
    { id: 'discard', task: { verb: 'discard' } },
    {
      id: 'showdown',
      others: ['1 play bang at 3', '1 play scope', '1 end', '3 play bang at 4', '3 play barrel', '3 end'],
    },
    { id: 'renegade', suspects: [RENEGADE, 3], culprit: RENEGADE },
    { id: 'finish', task: { verb: 'play', card: 'bang', target: RENEGADE } },
    { id: 'won' },
  ],
}
