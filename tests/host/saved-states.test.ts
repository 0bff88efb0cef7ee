import { expect, test } from 'vitest'
import { Match, matchData } from '../../electron/host/room/match'
import { loadSave } from '../../electron/host/saves/read'
import { playGame } from '../../scripts/games/play-game'
import { NAMES } from '../support/host'
import { SOME_TABLES } from '../support/tables'
import { open } from './support'

const EVERY = 16

/** What comes back from the disk when the real host has saved this game. */
function savedAndRead({ host, dataDir }, game) {
  host.room.match = new Match(matchData(game.clone()))
  host.room.commit()
  return loadSave(dataDir).save?.match?.state
}

const hostFor = (players) => open({ names: NAMES.slice(0, players) })

test.each(SOME_TABLES)(
  'States of $players random players with $sets come back from a save as they were',
  async (table) => {
    const host = await hostFor(table.players)
    let moves = 0
    function beforeMove(game) {
      if (moves++ % EVERY === 0) expect(savedAndRead(host, game)).toEqual(game.state)
    }
    const { game } = playGame({ ...table, seed: table.players, botFor: () => 'random', beforeMove })
    expect(savedAndRead(host, game)).toEqual(game.state)
  },
)

test('A field of the state that the parser does not know would be noticed', async () => {
  const { game } = playGame({ players: 4, seed: 1, botFor: () => 'random' })
  game.state.players[0].mood = 'grim'
  const state = savedAndRead(await hostFor(4), game)
  expect(state.winners).toEqual(game.state.winners)
  expect(state).not.toEqual(game.state)
})
