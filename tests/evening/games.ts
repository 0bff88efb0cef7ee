import { openEvents } from '@shared/engine'
import { ROLES, seededNumbers } from '@shared/engine/public'
import { Match, matchData } from '../../electron/host/room/match'
import { playGame } from '../../scripts/games/play-game'
import { NAMES, type TestHost } from '../support/host'

type GameOptions = Parameters<typeof played>[0]

function played({ players = 5, seed = 1, sets = ['base'], names = NAMES, level = 'easy', guessers = 0 } = {}) {
  const records = []
  const { game } = playGame({ players, sets, seed, botFor: () => level, afterMove: (_, more) => records.push(...more) })
  const events = JSON.parse(JSON.stringify(openEvents(records)))
  const people = names.slice(0, players).map((name, seat) => ({ id: `p${seat + 1}`, name }))
  const random = seededNumbers(seed)
  const guesses = people.slice(0, guessers).flatMap(({ id }, own) =>
    game.state.players.flatMap(({ role }, seat) => {
      if (seat === own || role === 'sheriff' || random() < 0.2) return []
      const guessed = random() < 0.5 ? role : ROLES[1 + Math.floor(random() * 3)]
      return [{ by: id, seat, role: guessed, at: Math.floor((random() * events.length) / 2) }]
    }),
  )
  const startedAt = Date.UTC(2026, 2, 14, 20) + seed * 3_600_000
  const id = seed.toString(16).padStart(12, '0')
  const record = { id, startedAt, endedAt: startedAt + 1_800_000, players: people, watchers: [], guesses, events }
  return { record, game, records }
}

/** A whole game between bots, as the host would record it. The first `guessers` guess, more often rightly than not. */
export const recordedGame = (options: GameOptions = {}) => played(options).record

/** Puts a recorded game on a test host's table as if it had just been played there, guesses and all. */
export function finishOn({ host }: TestHost, options: GameOptions = {}) {
  const { seats } = host.room.state
  const { record, game, records } = played({ ...options, players: seats.length })
  host.room.match = new Match({ ...matchData(game), records, guesses: record.guesses })
  host.room.commit()
  return record
}

/** The Outlaws are out, and the Sheriff has to tell the Renegade at seat 1 from his Deputy at seat 4. */
export const SHOWDOWN = {
  seats: [
    { role: 'sheriff', character: 'rose-doolan', hand: ['bang/AS'] },
    { role: 'renegade', character: 'black-jack', life: 1, hand: ['panic/JH'] },
    { role: 'outlaw', character: 'kit-carlson', dead: true },
    { role: 'outlaw', character: 'lucky-duke', dead: true },
    { role: 'deputy', character: 'jesse-jones', hand: ['duel/QD'] },
  ],
}
export const LAST_SHOT = ['0 play bang at 1', '1 pass', '1 pass']
