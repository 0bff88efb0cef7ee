import type { Action, Prompt, Question } from '@shared/engine/public'

// Prompts in shapes that the engine allows and no released card has, for a player in seat 0 who holds this hand.

export const HAND = ['bang/AS', 'missed/2S', 'beer/6H', 'panic/JH']

const [BANG, MISSED, BEER] = HAND
const PASS: Action = { verb: 'pass' }
const seats = (...numbers: number[]) => numbers.map((seat) => ({ seat }))
const options = (...ids: string[]) => ids.map((option): Action => ({ verb: 'choose', option }))
const asking = (question: Question, ...actions: Action[]): Prompt => ({ id: 0, question, actions })
const inTurn = (...actions: Action[]) => asking({ kind: 'play', shape: 'turn' }, ...actions, { verb: 'end' })

export const INVENTED = {
  'yes-or-no': asking({ kind: 'offer', shape: 'option', source: 'saloon' }, ...options('yes'), PASS),
  colours: asking({ kind: 'guess', shape: 'option', source: 'lucky-duke' }, ...options('red', 'black')),
  numbers: asking({ kind: 'bid', shape: 'option' }, ...options('0', '1', '2', '3', '4', '5')),
  'paid-option': asking(
    { kind: 'toast', shape: 'option', source: 'sid-ketchum' },
    { verb: 'ability', character: 'sid-ketchum', pay: { count: 1, from: HAND } },
    PASS,
  ),
  modes: inTurn(
    { verb: 'play', card: BEER },
    { verb: 'play', card: BEER, mode: 'bang', as: 'bang', targets: seats(1, 3) },
    { verb: 'play', card: BEER, mode: 'panic', as: 'panic', targets: [{ seat: 2, take: ['hand'] }] },
    { verb: 'play', card: BEER, mode: 'duel', as: 'duel', blocked: { code: 'banned', source: 'belle-star' } },
  ),
  'several-targets': inTurn({
    verb: 'play',
    card: BANG,
    targets: [
      { seat: 1, also: { from: [2, 3], least: 1, most: 1 } },
      { seat: 2, also: { from: [0, 1, 3], least: 0, most: 2 } },
      { seat: 3, also: { from: [], least: 0, most: 0 } },
    ],
  }),
  'standing-rule': inTurn({
    verb: 'use',
    source: 'springfield',
    purpose: 'attack',
    pay: { count: 2, from: HAND },
    targets: seats(1),
  }),
  'any-number-of-cards': asking(
    { kind: 'swap', shape: 'cards', source: 'stagecoach' },
    { verb: 'use', source: 'stagecoach', pay: { count: 1, most: 4, from: HAND } },
    PASS,
  ),
  'a-card-to-give': asking(
    { kind: 'gift', shape: 'cards' },
    ...[BANG, BEER].map((card): Action => ({ verb: 'give', card, targets: seats(1, 2) })),
  ),
  'seats-or-pass': asking(
    { kind: 'share', shape: 'seats', source: 'tequila' },
    { verb: 'use', source: 'tequila', purpose: 'heal', targets: seats(0, 2) },
    PASS,
  ),
  'two-cards-or-a-hit': asking(
    { kind: 'hold-up', shape: 'answer', source: 'brawl', by: 1 },
    { verb: 'discard', pay: { count: 2, from: HAND } },
    { verb: 'play', card: MISSED },
    { verb: 'pass', cost: { life: 2 } },
  ),
} satisfies Record<string, Prompt>

export const INVENTED_ZONES = {
  weather: { count: 1, cards: ['saloon/5H'], inForce: true },
  shop: { count: 2, cards: ['canteen/7H', 'tequila/9C'] },
  stock: { count: 9, cards: [] },
}
