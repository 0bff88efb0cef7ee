// What a set can bring to a table of eight. Released cards stand in for the set's own, so that they have art and words.

const zone = (id, cards, more = {}) => ({ type: 'zone', id, count: cards.length, cards, ...more })
const onTable = (id) => ({ zone: 'table', id })
const hand = (seat) => ({ zone: 'hand', seat })
const move = (why, from, to, card, more = {}) => ({ type: 'cards', why, from, to, count: 1, cards: [card], ...more })
const nuggets = (seat, value, change = value) => ({ type: 'counter', seat, id: 'nugget', value, change })

const reveal = (deck, place, card, left, next) => [
  move('reveal', onTable(deck), onTable(place), card),
  zone(deck, next, { count: left }),
  zone(place, [card], { inForce: true }),
]

export const SET_EVENTS = [
  zone('events', [], { count: 10 }),
  zone('shows', [], { count: 9 }),
  zone('stock', [], { count: 20 }),
  zone('shop', ['whisky/-', 'hideout/-', 'canteen/-']),
  ...reveal('events', 'event', 'volcanic/-', 9, ['general-store/-']),
  ...reveal('shows', 'show', 'can-can/-', 8, []),
  { type: 'turn', seat: 0, extra: 'vendetta' },
  ...[3, 12, 1, 4].map((value, seat) => nuggets(seat, value)),
  nuggets(0, 1, -2),
  move('buy', onTable('shop'), { zone: 'play', seat: 4 }, 'hideout/-', { by: 4 }),
  zone('shop', ['whisky/-', 'canteen/-']),
  move('draw', onTable('stock'), onTable('shop'), 'rag-time/-'),
  zone('shop', ['whisky/-', 'canteen/-', 'rag-time/-']),
  { ...nuggets(4, 2), card: 'hideout/-' },
  move('give', hand(1), hand(2), 'bang/AS'),
  move('show', hand(2), hand(2), 'bang/AS'),
  move('forfeit', hand(2), { zone: 'discard' }, 'bang/AS'),
  { type: 'effect', seat: 0, source: 'volcanic' },
  { type: 'choice', seat: 0, question: 'suit', option: 'hearts' },
  { type: 'mark', seat: 7, id: 'suit', value: 'hearts' },
  { type: 'attack', kind: 'shot', target: 1, source: 'roulette' },
  { type: 'dodged', kind: 'shot', target: 1, source: 'roulette' },
  { type: 'role', seat: 5, source: 'helena' },
  { type: 'character', seat: 5, character: 'rose-doolan', life: 2, maxLife: 4, source: 'new-identity' },
  { type: 'hand', seat: 3, cards: ['dodge/7D'] },
  { type: 'control', seat: 2, by: 1 },
  { type: 'takeover', seat: 2 },
  { type: 'eliminated', seat: 6, role: 'renegade' },
  { type: 'presence', seat: 6, presence: 'ghost', life: 0, source: 'ghost-town' },
  { type: 'seating', order: [0, 2, 1, 3, 4, 5, 6, 7], reversed: true },
]
