import { openEvents, viewFor } from '@shared/engine'
import { hiddenRoles, recapOf, replayText, rolesAtTable, scoresAfter, standingGuesses } from '@shared/evening'
import { digestOf } from '@shared/season'
import { MODES, SET_IDS, VARIANT_IDS } from '@shared/sets/facts'
import { expect, test } from 'vitest'
import { readReplay } from '../../electron/host'
import { playGame } from '../../scripts/games/play-game'
import { NAMES } from '../support/host'

const GAMES = 48

/** A real game, with a watcher who can see through the cards: they guess each hidden role as soon as it is dealt. */
function watched(seed: number) {
  const players = 3 + (seed % 6)
  const [records, guesses, notOffered] = [[], [], []]
  const { game } = playGame({
    ...{ players, seed, sets: SET_IDS, variants: seed % 4 < 2 ? VARIANT_IDS : [] },
    botFor: () => 'random',
    afterMove(game, news) {
      records.push(...news)
      if (!news.some(({ open }) => ['role', 'eliminated', 'presence'].includes(open.type))) return
      const [view, events] = [viewFor(game, undefined), records.map(({ open }) => open)]
      const offered = hiddenRoles(rolesAtTable(MODES[view.mode].roles[players], events), view)
      game.state.players.forEach(({ role }, seat) => {
        if (view.players[seat].role) return
        if (!offered.includes(role)) notOffered.push(role)
        if (standingGuesses(guesses, events).some((guess) => guess.seat === seat)) return
        guesses.push({ by: 'seer', seat, role, at: records.length })
      })
    },
  })
  const people = NAMES.slice(0, players).map((name, seat) => ({ id: `p${seat}`, name }))
  const events = JSON.parse(JSON.stringify(openEvents(records)))
  const watchers = [{ id: 'seer', name: 'Seer' }]
  const record = { id: '0123456789ab', startedAt: 1, endedAt: 2, players: people, watchers, guesses, events }
  return { record, state: game.state, notOffered }
}

const games = Array.from({ length: GAMES }, (_, seed) => watched(seed))

test('The games have ghosts, returns, swapped seats, shuffled roles and changes of side', () => {
  const seen = games.flatMap(({ record }) =>
    record.events.map(({ type, presence, source, open, order }) =>
      type === 'presence'
        ? presence
        : type === 'role' && source
          ? `role ${open ? 'open' : 'secret'}`
          : order?.some((seat, at) => seat !== at) && 'swap',
    ),
  )
  expect([...new Set(seen)]).toEqual(
    expect.arrayContaining(['ghost', 'alive', 'out', 'role open', 'role secret', 'swap']),
  )
})

test('Every hidden role can be guessed, and a true guess is never marked wrong', () => {
  for (const { record, notOffered } of games) {
    const marks = recapOf(record).readers.flatMap(({ guesses }) => guesses)
    expect([notOffered, marks.filter(({ right }) => !right)]).toEqual([[], []])
  }
})

test('The recap, the scores and the season end as the game did, and its replay opens whole', () => {
  for (const { record, state } of games) {
    const truth = state.players.map(({ role, character }, seat) => ({
      role,
      character,
      won: state.winners.includes(seat),
    }))
    const recap = recapOf(record)
    expect(recap.parts).toMatchObject(truth)
    expect(digestOf(record).seats).toMatchObject(truth)
    expect(recap.parts.map(({ fall }) => !!fall)).toEqual(state.players.map(({ dead, ghost }) => !!(dead || ghost)))
    expect(recap.parts.filter(({ lives, maxLife }) => Math.max(...lives) > maxLife)).toEqual([])
    const { standings } = scoresAfter(undefined, recap, 2)
    expect(standings.slice(0, truth.length).map(({ wins }) => wins)).toEqual(
      truth.map(({ role, won }) => (won ? { [role]: 1 } : {})),
    )
    expect(readReplay(Buffer.from(replayText(record)))).toMatchObject({ record })
  }
})
