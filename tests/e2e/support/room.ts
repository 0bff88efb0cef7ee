export const FOUR_SEATS = {
  seats: [
    { role: 'sheriff', character: 'willy-the-kid', hand: ['bang', 'bang', 'stagecoach'] },
    { role: 'outlaw', character: 'rose-doolan', hand: ['missed', 'missed'] },
    { role: 'outlaw', character: 'vulture-sam' },
    { role: 'renegade', character: 'black-jack' },
  ],
}
