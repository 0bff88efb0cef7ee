import { createBot } from '@shared/bots'
import { Game, seededRandom } from '@shared/engine'
import { RULE_BOOK } from '@shared/sets'
import { SET_IDS } from '@shared/sets/facts'
import { expect, test } from 'vitest'
import { Match, matchData } from '../../electron/host/room/match'
import { gameAt } from '../../scripts/scenario'
import { NAMES } from '../support/host'
import { twinOf } from '../support/twin'
import { fourSeats, open, SHOOT, tokenOf } from './support'

function afterMove(game, seat, move) {
  const match = new Match(matchData(game))
  expect(match.move(seat, match.view(seat).me.prompt.id, move)).toBeUndefined()
  const { steps, open } = match.past
  return { told: { open, moves: steps.map(({ move }) => move) }, seen: [match.view(seat), match.events(seat)] }
}

test('With every set, a move that can be taken back has told its player nothing, and neither has the offer', () => {
  let offers = 0
  for (let seed = 0; seed < 6; seed++) {
    const game = Game.deal(RULE_BOOK, { players: 3 + seed, sets: SET_IDS, random: seededRandom(seed) })
    const bot = createBot('random', seed)
    for (let moves = 0; moves < 200 && game.waiting.length > 0; moves++) {
      const [seat] = game.waiting
      const prompt = game.prompt(seat)
      const move = bot.decide({ me: { prompt } })
      if (game.question.timed && move.verb === 'pass') {
        game.closeWindow()
        continue
      }
      const real = afterMove(game.clone(), seat, move)
      // A card that is laid face down stays in its hand, so a frame can name it.
      const named = game.state.players
        .flatMap(({ hand }) => hand)
        .filter((card) => JSON.stringify(game.state.stack).includes(card))
      const twin = afterMove(twinOf(game, seat, moves, { cards: named, roles: [] }), seat, move)
      if (real.told.open > 0) {
        offers++
        expect(twin).toEqual(real)
      } else expect(twin.told.open).toBe(0)
      game.apply(seat, prompt.id, move)
    }
  }
  expect(offers).toBeGreaterThan(200)
})

test.each([2, undefined])(
  'Take-backs and steps back send the same bytes to the host at seat %s in twin games',
  async (seat) => {
    const table = await open({ names: NAMES.slice(0, 4) })
    async function transcript(hand, top) {
      const position = { ...fourSeats({ hand: ['bang/AS', 'stagecoach/9S'] }, { hand }), deck: top }
      table.host.room.match = new Match({ ...matchData(gameAt(position)), id: 'twin' })
      table.host.command({ type: 'pause', on: false })
      const mei = await table.connect({ seat: 0 })
      const [token, texts] = [table.tokens[seat] ?? tokenOf(1), []]
      const host = await table.connect({ token, host: true, onText: (text) => texts.push(text) })
      await mei.move(SHOOT)
      const step = { game: 'twin', step: mei.game.takeBack.step }
      await host.send({ type: 'take-back', ...step })
      expect(await mei.send({ type: 'take-back', ...step })).toBeUndefined()
      await mei.move({ verb: 'play', card: 'stagecoach/9S' })
      await host.catchUp()
      expect(await host.send({ type: 'step-back', game: 'twin', step: host.game.stepBack[0].step })).toBeUndefined()
      table.host.room.screens.replace(table.host.room.screens.holdersOf(token)[0])
      return [...texts]
    }
    const armed = await transcript(['missed/2S'], ['beer/6H', 'duel/QD'])
    expect(await transcript(['jail/JS'], ['bang/2C', 'bang/3C'])).toEqual(armed)
    expect(armed.join()).toContain('"byHost":true')
  },
)
