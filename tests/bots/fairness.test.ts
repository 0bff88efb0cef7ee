import { createBot } from '@shared/bots'
import { eventsFor, Game, knowledgeOf, seededRandom, viewFor } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { SET_IDS } from '@shared/sets/facts'
import { describe, expect, test } from 'vitest'
import { playGame } from '../../scripts/games/play-game'
import { twinOf } from '../support/twin'

const TABLES = [
  ...[2, 3, 5].map((players) => ({ players, sets: ['base'] })),
  ...[3, 8].map((players) => ({ players, sets: SET_IDS })),
]

const choiceOf = (bot, game, seat) => bot.decide(viewFor(game, seat), () => knowledgeOf(game, seat))

describe.each(['easy', 'normal', 'hard'])('%s', (level) => {
  /** Calls `check` at every sixth move, with what a bot made at that moment would choose in any game. */
  function duringGames(check) {
    let checked = 0
    for (const table of TABLES) {
      const seeds = []
      const history = []
      let moves = 0
      playGame({
        ...table,
        seed: table.players,
        botFor: (_, seed) => createBot(level, seeds[seeds.push(seed) - 1]),
        afterMove: (_, records) => history.push(...records),
        beforeMove(game, seat, move) {
          if (moves++ % 6 > 0) return
          const newcomer = createBot(level, seeds[seat])
          newcomer.observe(JSON.parse(JSON.stringify(eventsFor(history, seat))))
          check({ game, seat, move, moves, choiceIn: (other) => choiceOf(newcomer, other, seat) })
          checked++
        },
      })
    }
    expect(checked).toBeGreaterThan(70)
  }

  test('takes over a restored game and moves as the bot that played it from the start', () => {
    duringGames(({ game, move, choiceIn }) => {
      expect(choiceIn(new Game(RULE_BOOK, JSON.parse(JSON.stringify(game.state))))).toEqual(move)
    })
  })

  test('chooses the same when the other hands, the deck and the hidden roles are dealt anew', () => {
    let changed = 0
    duringGames(({ game, seat, move, moves, choiceIn }) => {
      const twin = twinOf(game, seat, moves)
      if (JSON.stringify(twin.state.players) !== JSON.stringify(game.state.players)) changed++
      expect(choiceIn(twin)).toEqual(move)
    })
    expect(changed).toBeGreaterThan(70)
  })

  test('plays the same game from the deal when the others make the same moves in other roles', () => {
    let compared = 0
    for (let seed = 0; seed < 7; seed++) {
      const game = Game.deal(RULE_BOOK, { players: 7, random: seededRandom(seed) })
      const viewer = seed
      const twin = game.clone()
      const hidden = twin.state.players.filter(({ role }, seat) => role !== 'sheriff' && seat !== viewer)
      hidden.map(({ role }) => role).forEach((role, index) => (hidden.at(index - 1).role = role))
      twin.records.push(...game.records)
      const bots = game.state.players.map((_, seat) => createBot(level, seat))
      const twinBot = createBot(level, viewer)

      // The first elimination shows a role, and so tells the games apart.
      while (game.state.players.every(({ dead }) => !dead)) {
        const records = game.takeEvents()
        bots.forEach((bot, seat) => bot.observe(eventsFor(records, seat)))
        twinBot.observe(eventsFor(twin.takeEvents(), viewer))
        const [seat] = game.waiting
        const move = choiceOf(bots[seat], game, seat)
        if (seat === viewer) {
          expect(choiceOf(twinBot, twin, seat)).toEqual(move)
          compared++
        }
        for (const each of [game, twin]) expect(each.apply(seat, each.prompt(seat).id, move)).toBeUndefined()
      }
    }
    expect(compared).toBeGreaterThan(40)
  })
})
