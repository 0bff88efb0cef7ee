import { sensibleMove } from '@shared/bots'
import { boardAfter, EMPTY_BOARD, eventsFor, isLegal, parseState, viewFor } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { describe, expect, test } from 'vitest'
import { playGame } from '../../scripts/games/play-game'
import { invariantChecks } from '../../scripts/simulate/checks'
import { share } from '../support/share'
import { EVERY_TABLE } from '../support/tables'

const OTHER_OPTIONS = { characters: 'random', sheriffPenalty: 'hand', jail: 'skip-to-discard' }
const botFor = () => 'random'

describe.each(EVERY_TABLE)('$players random players with $sets', (table) => {
  const seed = table.players * 1000 + table.sets.length * 100

  test('end their games, with every invariant holding after every move', () => {
    for (let game = 0; game < share(2, 6); game++) {
      const options = game % 2 === 0 ? {} : OTHER_OPTIONS
      const played = playGame({ ...table, options, seed: seed + game, botFor, ...invariantChecks(seed + game) })
      expect(played.game.state.winners?.length).toBeGreaterThan(0)
    }
  })

  test('see the same board in their view as their events build', () => {
    const viewers = [undefined, 0, table.players - 1]
    const boards = viewers.map(() => EMPTY_BOARD)
    function afterMove(game, records) {
      viewers.forEach((viewer, index) => {
        boards[index] = eventsFor(records, viewer).reduce(boardAfter, boards[index])
        const { players, deck, discard, offer, turn, winners, zones, order, reversed } = viewFor(game, viewer)
        expect(boards[index]).toEqual({ players, deck, discard, offer, turn, winners, zones, order, reversed })
      })
    }
    playGame({ ...table, seed, botFor, afterMove })
  })

  test('can always be saved, and always have a sensible move', () => {
    function beforeMove(game, seat) {
      expect(parseState(RULE_BOOK, JSON.parse(JSON.stringify(game.state)))).toEqual(game.state)
      expect(isLegal(game.prompt(seat), sensibleMove(viewFor(game, seat)))).toBe(true)
    }
    playGame({ ...table, seed: seed + 1, botFor, beforeMove })
  })
})
