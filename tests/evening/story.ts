import { forecastOf } from '@shared/evening'

// Invented games of five seats, told event by event.

export const ROLES = ['sheriff', 'deputy', 'outlaw', 'outlaw', 'renegade']
const PLAYERS = ROLES.map((_, seat) => ({ id: `p${seat}`, name: `P${seat}` }))

const DEAL = [
  { type: 'start', seats: 5, deck: 80, mode: 'classic', sets: ['base'] },
  { type: 'role', seat: 0, role: 'sheriff', open: true },
  ...ROLES.map((_, seat) => ({ type: 'character', seat, character: 'someone', life: 4 })),
  { type: 'turn', seat: 0 },
]

export const turn = (seat = 0) => ({ type: 'turn', seat })
export const shot = (by, target, more = {}) => ({ type: 'attack', kind: 'shot', by, target, source: 'bang', ...more })
export const dodged = (target) => ({ type: 'dodged', kind: 'shot', target, source: 'bang' })
export const wound = (seat, life = 3, by = undefined) => ({ type: 'damage', seat, amount: 1, life, source: 'bang', by })
export const fall = (seat, role = ROLES[seat]) => ({ type: 'eliminated', seat, role })
export const presence = (seat, presence, life = 0) => ({ type: 'presence', seat, presence, life, source: 'rule' })
/** Without a role, it is dealt face down. */
export const newRole = (seat, role = undefined) => ({
  type: 'role',
  seat,
  source: 'rule',
  ...(role && { role, open: true }),
})
export const over = (winners, roles = ROLES) => ({ type: 'over', winners, roles })
export function draws(seat, count) {
  return { type: 'cards', why: 'draw', from: { zone: 'deck' }, to: { zone: 'hand', seat }, count }
}

export const guess = (by, seat, role) => ({ guess: { by, seat, role } })
/** `w` only watches. */
export const predict = (by, call) => ({ prediction: { by, seat: by === 'w' ? undefined : Number(by[1]), call } })
export const HIT = { kind: 'shot', hit: true }
export const DODGE = { kind: 'shot', hit: false }
export const falls = (seat) => ({ kind: 'fall', seat })
export const wins = (side) => ({ kind: 'side', side })

/** The record of a story, with each guess and prediction at the moment at which it is told. */
export function told(...story) {
  const [events, guesses, predictions] = [[...DEAL], [], []]
  for (const item of story.flat(2)) {
    if (item.guess) guesses.push({ ...item.guess, at: events.length })
    else if (item.prediction) predictions.push({ ...item.prediction, at: events.length })
    else events.push(item)
  }
  const watchers = [{ id: 'w', name: 'W' }]
  const record = { id: 'told', startedAt: 0, endedAt: 1, players: PLAYERS, watchers, guesses, predictions, events }
  return JSON.parse(JSON.stringify(record))
}

/** Sends a prediction as a phone does. */
export const sendCall = (client, call, closed = forecastOf(client.log).closed[call.kind]) =>
  client.send({ type: 'predict', game: client.game.id, closed, call })
